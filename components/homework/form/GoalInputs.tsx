"use client";

import { useState, type ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { Field, Select } from "@/components/ui/Field";
import type { GameId } from "@/lib/games/list";
import { GOAL_KINDS, LARGEST_GOAL, MOST_GOAL_DAYS, type GoalKind } from "@/lib/homework/limits";
import type { Task } from "@/lib/homework/task";
import { unitOf } from "../goal-words";
import type { HomeworkOffer } from "./draft";

const USUAL_DAYS = 3;

const HELP: Record<GoalKind, string> = {
  targets: "One that is skipped or guessed does not count.",
  games: "Won or lost, a game counts unless it was skipped or guessed through.",
  minutes: "Minutes come from work that counts. An idle tab earns none.",
};

export function GoalInputs({ game, task, offers }: { game: GameId; task: Task; offers: HomeworkOffer[] }): ReactNode {
  const usualCount = (of: GameId, kind: GoalKind): number | undefined =>
    offers.find((offer) => offer.game === of)?.goals[kind];
  const initial = task.goal;
  // A number that the teacher chose stays. Any other follows the game.
  const [chosen, setChosen] = useState<Partial<Record<GoalKind, string>>>(
    initial.count === usualCount(task.game, initial.kind) ? {} : { [initial.kind]: String(initial.count) },
  );
  const [picked, setPicked] = useState(initial.kind);
  const kinds = GOAL_KINDS.filter((each) => usualCount(game, each) !== undefined);
  const kind = kinds.includes(picked) ? picked : "games";
  const same = kind === initial.kind;
  return (
    <div>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(6.5rem,1fr))] gap-3">
        <Field
          label="How many"
          name="goalCount"
          type="number"
          required
          min={1}
          max={LARGEST_GOAL[kind]}
          value={chosen[kind] ?? usualCount(game, kind)}
          onChange={({ target }) => setChosen({ ...chosen, [kind]: target.value })}
        />
        <Select
          label="Goal"
          name="goalKind"
          value={kind}
          onChange={({ target }) => setPicked(kinds.find((each) => each === target.value) ?? kind)}
        >
          {kinds.map((each) => (
            <option key={each} value={each}>
              {unitOf({ game, goal: { ...initial, kind: each } })}s
            </option>
          ))}
        </Select>
        {kind === "minutes" && (
          <Field
            label="On how many days"
            name="goalDays"
            type="number"
            required
            min={1}
            max={MOST_GOAL_DAYS}
            defaultValue={same ? initial.days : USUAL_DAYS}
            className="min-w-32"
          />
        )}
      </div>
      <p className="mt-1.5 text-sm text-muted">
        {HELP[kind]} {kind === "targets" && GAME_CARDS[game].homeworkWords?.targets}
      </p>
    </div>
  );
}
