// Apart from the other words, which would bring every game's card into the page on which homework is played.
import { countOf } from "@/components/people/words";
import { WARM_UP } from "@/lib/games/roles";
import type { Goal, GoalProgress } from "@/lib/homework/goal";
import type { Task } from "@/lib/homework/task";

export type Named = Pick<Task, "game" | "goal">;

export function unitOf({ game, goal }: Named): string {
  if (goal.kind === "minutes") return "minute";
  if (goal.kind === "games") return game === WARM_UP ? "warm-up" : "game";
  return game === WARM_UP ? "sum" : "target";
}

function daysOf({ days }: Goal): string {
  return days > 1 ? ` on ${days} days` : "";
}

/** "15 targets", or "10 minutes on 3 days". */
export function goalWords(task: Named): string {
  return countOf(task.goal.count, unitOf(task)) + daysOf(task.goal);
}

/** "6 of 15 targets", or "1 of 3 days · 4 of 10 minutes today". */
export function progressWords(task: Named, { count, days, met }: GoalProgress): string {
  const counted = `${count} of ${countOf(task.goal.count, unitOf(task))}`;
  if (task.goal.kind !== "minutes") return counted;
  if (met) return goalWords(task);
  return task.goal.days > 1 ? `${days} of ${task.goal.days} days · ${counted} today` : `${counted} today`;
}
