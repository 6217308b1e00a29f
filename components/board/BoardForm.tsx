"use client";

import { Play } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { GameChoices, Offer } from "@/components/choose/choices";
import { GameChooser } from "@/components/choose/GameChooser";
import { StageFields } from "@/components/desk/pupils/StageFields";
import type { GameCard } from "@/components/games/contract";
import { GAME_CARDS } from "@/components/games/list";
import { Select } from "@/components/ui/Field";
import { Form, FormMessage } from "@/components/ui/Form";
import { textOf, type FormAction } from "@/components/ui/form-state";
import { Panel } from "@/components/ui/Panel";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { Switch } from "@/components/ui/Switch";
import { MOST_SEATS } from "@/lib/games/limits";
import { MAIN_GAME } from "@/lib/games/roles";
import { LEVELS, type Level } from "@/lib/learning/levels";

const TEAM_COUNTS = Array.from({ length: MOST_SEATS - 1 }, (_, index) => index + 2);
/** Options that set a clock. */
const TIMED_OPTIONS = ["thinkingSeconds", "lookSeconds"];
const FIRST_GET_IT = "First Get It!, with small numbers and pictures. It speaks its prompts, and has no clock.";

function isFirstGetIt({ game, level }: { game: string; level: string | null }): boolean {
  const cards: Partial<Record<string, GameCard>> = GAME_CARDS;
  return level === "early" && !cards[game]?.earlyForm;
}

interface BoardFormProps {
  offers: Offer[];
  /** The level that it opens on. */
  level?: Level;
  start: FormAction;
}

export function BoardForm({ offers, level = "white", start }: BoardFormProps): ReactNode {
  const [{ clocks, ...chosen }, setChosen] = useState({ game: String(MAIN_GAME), level: String(level), clocks: false });
  const early = isFirstGetIt(chosen);
  const mostSeats = early ? MOST_SEATS : (offers.find(({ game }) => game === chosen.game)?.mostSeats ?? 2);
  const shown = offers.map((offer) => {
    const noOptions = isFirstGetIt({ game: offer.game, level: chosen.level });
    return { ...offer, hidden: noOptions ? Object.keys(offer.defaults.early) : clocks ? [] : TIMED_OPTIONS };
  });
  return (
    <Panel>
      <Form
        action={start}
        className="space-y-5"
        onChange={({ currentTarget }) => {
          const data = new FormData(currentTarget);
          setChosen({ game: textOf(data, "game"), level: textOf(data, "level"), clocks: data.has("clocks") });
        }}
      >
        <GameChooser
          offers={shown}
          levels={LEVELS}
          initial={{ level }}
          describe={(choices: GameChoices) => (isFirstGetIt(choices) ? FIRST_GET_IT : undefined)}
        />
        <div className="grid items-start gap-x-10 gap-y-4 sm:grid-cols-2">
          {mostSeats > 2 ? (
            <Select
              key={String(early)}
              label="Teams"
              name="teams"
              help={
                early
                  ? "Teams take turns, and share the stars."
                  : "To play as one team, choose Solitaire under More options."
              }
            >
              {early && <option value={1}>The whole class as one</option>}
              {TEAM_COUNTS.filter((count) => count <= mostSeats).map((count) => (
                <option key={count} value={count}>
                  {count} teams
                </option>
              ))}
            </Select>
          ) : (
            <p className="text-sm">
              <span className="block font-medium">Teams</span>
              <span className="text-muted">Two.</span>
            </p>
          )}
          <div hidden={early}>
            <Switch
              name="clocks"
              label="Clocks"
              help="With these off, nothing runs out while a child walks to the board."
            />
          </div>
          {early && <StageFields />}
        </div>
        <FormMessage />
        <SubmitButton className="max-sm:w-full">
          <Play aria-hidden />
          Play at the board
        </SubmitButton>
      </Form>
    </Panel>
  );
}
