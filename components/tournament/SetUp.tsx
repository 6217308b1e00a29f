import { Trophy } from "lucide-react";
import { useState, type ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { countOf } from "@/components/people/words";
import { FieldError, Select } from "@/components/ui/Field";
import { Form, FormMessage, useFieldError } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Hidden } from "@/components/ui/Hidden";
import { Panel } from "@/components/ui/Panel";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { Switch } from "@/components/ui/Switch";
import type { GameId } from "@/lib/games/list";
import { minutesAtMost, MOST_CAP_MINUTES, MOST_ROUNDS, POINTS } from "@/lib/games/tournament/format";
import { USUAL_CAP_MINUTES, USUAL_ROUNDS } from "@/lib/games/tournament/format";
import type { Desk } from "@/lib/server/tournaments/desk-feed";
import { LEADERS_SWITCH } from "./words";

function optionsUpTo(most: number, noun: string): ReactNode {
  return Array.from({ length: most }, (_none, index) => (
    <option key={index} value={index + 1}>
      {countOf(index + 1, noun)}
    </option>
  ));
}

function GameTicks({ offered, ticked }: { offered: GameId[]; ticked: GameId[] }): ReactNode {
  const error = useFieldError("games");
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">Games to draw from</legend>
      <div className="grid gap-2 md:grid-cols-3">
        {offered.map((game) => (
          <label
            key={game}
            className="flex cursor-pointer gap-2.5 rounded-xl border border-ink/20 p-3 text-sm hover:border-ink/40 has-checked:border-yard has-checked:bg-yard/5 has-checked:ring-1 has-checked:ring-yard"
          >
            <input
              type="checkbox"
              name="games"
              value={game}
              defaultChecked={ticked.includes(game)}
              aria-label={GAME_CARDS[game].name}
              aria-invalid={error ? true : undefined}
              className="mt-0.5 size-4 shrink-0 accent-yard"
            />
            <span>
              <span className="block font-medium">{GAME_CARDS[game].name}</span>
              <span className="mt-0.5 block text-[0.8125rem] leading-snug text-muted">{GAME_CARDS[game].blurb}</span>
            </span>
          </label>
        ))}
      </div>
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}

interface SetUpProps {
  sessionId: string;
  offered: GameId[];
  desk: Desk;
  start: FormAction;
}

/** A second tournament in a lesson starts from the choices of the first. */
export function SetUp({ sessionId, offered, desk: { here, tournament: last }, start }: SetUpProps): ReactNode {
  const [rounds, setRounds] = useState(last?.rounds ?? USUAL_ROUNDS);
  const [cap, setCap] = useState(last?.capMinutes ?? USUAL_CAP_MINUTES);
  return (
    <Panel
      title={last ? "Another tournament" : "Set up a tournament"}
      description={`Everyone plays every round, against someone on similar points: ${POINTS.won} for a win, ${POINTS.drew} for a draw and ${POINTS.played} for playing. Early learners go on with their own game.`}
    >
      <Form action={start} className="space-y-5">
        <Hidden sessionId={sessionId} />
        <GameTicks offered={offered} ticked={last?.games ?? offered} />
        <div className="grid gap-4 sm:grid-cols-2">
          <Select
            label="Rounds"
            name="rounds"
            value={rounds}
            onChange={(event) => setRounds(Number(event.target.value))}
            help={`It will take ${countOf(minutesAtMost(rounds, cap), "minute")} at most.`}
          >
            {optionsUpTo(MOST_ROUNDS, "round")}
          </Select>
          <Select
            label="Time limit for a round"
            name="capMinutes"
            value={cap}
            onChange={(event) => setCap(Number(event.target.value))}
            help="When time is up, whoever is ahead wins."
          >
            {optionsUpTo(MOST_CAP_MINUTES, "minute")}
          </Select>
        </div>
        <Switch {...LEADERS_SWITCH} name="showLeaders" defaultChecked={last?.showLeaders ?? false} />
        <FormMessage />
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <SubmitButton>
            <Trophy aria-hidden />
            Start the tournament
          </SubmitButton>
          <p className="text-sm text-muted">
            {here === 0
              ? "Nobody is here yet. Round 1 will wait for them."
              : `${countOf(here, "pupil")} here. Games in play will stop, and their work is kept.`}
          </p>
        </div>
      </Form>
    </Panel>
  );
}
