import { useEffect, useState, type ReactNode } from "react";
import { WARM_UP } from "@/lib/games/roles";
import { isDone } from "@/lib/homework/status";
import type { Doing } from "@/lib/server/homework/doing";
import { goalWords, progressWords } from "../goal-words";
import { Meter } from "./Meter";

const NOTE_MS = 6000;

/** Says why the bar did not move, for a moment after a target or a game that did not count. */
function useNote({ shown, guessed, emptyGames }: Doing["work"]): string | null {
  const [seen, setSeen] = useState({ shown, guessed, emptyGames });
  useEffect(() => {
    const timer = setTimeout(() => setSeen({ shown, guessed, emptyGames }), NOTE_MS);
    return () => clearTimeout(timer);
  }, [shown, guessed, emptyGames]);
  if (shown > seen.shown && shown % 2 === 1) return "With all hints, half a point";
  if (emptyGames > seen.emptyGames) return "Get more right to score";
  return guessed > seen.guessed ? "Take your time to score" : null;
}

/** Progress toward the goal, in the bar above every game. */
export function GoalBar({ doing: { task, work, match } }: { doing: Doing }): ReactNode {
  const note = useNote(work);
  const { goal } = task;
  const done = isDone(work.status);
  const opening = !done && goal.kind !== "minutes" && match?.game === WARM_UP && task.game !== WARM_UP;
  // The bar has room for today's minutes alone. The days are on the home page.
  const words = done ? "Homework done!" : progressWords({ ...task, goal: { ...goal, days: 1 } }, work.progress);
  return (
    <div className="w-44 max-w-full sm:w-72">
      <p
        aria-live="polite"
        className={`truncate text-center font-display text-sm font-medium ${note ? "text-gold" : ""} max-sm:early:sr-only`}
      >
        {note ?? (opening ? `Warm-up, then ${goalWords(task)}` : words)}
      </p>
      <Meter share={done ? 1 : work.progress.count / goal.count} words={words} className="h-2 early:h-4" />
    </div>
  );
}
