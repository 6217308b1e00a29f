"use client";

import { CircleHelp } from "lucide-react";
import { useState, type ComponentType, type ReactNode } from "react";
import { EARLY_RULES, HOW_TO } from "@/components/games/how-to";
import { useAccess } from "@/components/voice/AccessProvider";
import { YardDialog } from "@/components/yard/YardDialog";
import { BAR_BUTTON } from "@/components/yard/YardFrame";
import type { GameId } from "@/lib/games/list";

const WORDS = { loading: "Fetching the rules…", failed: "The rules did not arrive. Close this and try again." };

/** The rules, over the game, so that nobody has to leave their table to read them. */
export function HowToButton({ game }: { game: GameId }): ReactNode {
  const [open, setOpen] = useState(false);
  const [rules, setRules] = useState<{ default: ComponentType } | keyof typeof WORDS>("loading");
  const say = (useAccess().early && EARLY_RULES[game]) || "How to play. Tap an ear to hear the words beside it.";
  function show(): void {
    setOpen(true);
    HOW_TO[game]().then(setRules, () => setRules("failed"));
  }
  return (
    <>
      <button type="button" aria-label="How to play" aria-haspopup="dialog" onClick={show} className={BAR_BUTTON}>
        <CircleHelp aria-hidden />
      </button>
      {open && (
        <YardDialog wide scrolls title="How to play" say={say} onClose={() => setOpen(false)}>
          <div className="space-y-3">
            {typeof rules === "string" ? <p role="status">{WORDS[rules]}</p> : <rules.default />}
          </div>
        </YardDialog>
      )}
    </>
  );
}
