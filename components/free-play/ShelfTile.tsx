"use client";

import { BookOpen, Sparkles } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { yardButtonClass } from "@/components/yard/YardButton";
import { YardDialog } from "@/components/yard/YardDialog";
import { ActionButton } from "@/components/yard/YardForm";
import { tileLook, TileFace, type TileFaceProps } from "./TileFace";
import { WayForm, type WayFormProps } from "./WayForm";

interface ShelfTileProps extends WayFormProps, TileFaceProps {
  /** Shown within the open menu, which shuts out the rest of the page. */
  overMenu?: ReactNode;
}

/** A game on the shelf. One that has only one way of playing starts at a tap. */
export function ShelfTile(props: ShelfTileProps): ReactNode {
  const { game, name, ways, level, size, isNew, start, overMenu } = props;
  const [open, setOpen] = useState(false);
  const firstGame = { game, level, company: "firstGame" };
  const look = tileLook(size);
  const [only] = ways;
  if (only?.company === "solo" && ways.length === 1) {
    const fields = isNew ? firstGame : { game, level, company: "solo", options: JSON.stringify(only.settings) };
    return (
      <ActionButton action={start} fields={fields} className={look} formClassName="h-full">
        <TileFace {...props} />
      </ActionButton>
    );
  }
  const learn = (className: string): ReactNode => (
    <ActionButton action={start} fields={firstGame} className={className}>
      <Sparkles aria-hidden className="size-5 shrink-0" />
      {isNew ? "New to this? Learn as you play" : "Learn as you play"}
    </ActionButton>
  );
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)} className={look}>
        <TileFace {...props} />
      </button>
      {open && (
        <YardDialog
          wide
          title={name}
          say={`${name}. Choose how to play, then tap the yellow button.`}
          onClose={() => setOpen(false)}
        >
          <div className="space-y-3.5">
            {isNew && learn(yardButtonClass("sky", "h-13 text-lg sm:text-xl"))}
            <WayForm {...props} />
            <div className="flex flex-wrap justify-center gap-x-2">
              {!isNew && learn(yardButtonClass("bare"))}
              <Link href={`/games/${game}`} prefetch={false} className={yardButtonClass("bare")}>
                <BookOpen aria-hidden className="size-5" />
                How to play
              </Link>
            </div>
          </div>
          {overMenu}
        </YardDialog>
      )}
    </>
  );
}
