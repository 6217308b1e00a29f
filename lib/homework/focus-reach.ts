import { WARM_UP } from "@/lib/games/roles";
import { gameAt } from "@/lib/games/settings-for";
import { canDealIn } from "@/lib/learning/deals/choose";
import { readFocus } from "@/lib/learning/focus";
import { factsWithin } from "@/lib/learning/needs";
import { operationsOf, type Profile } from "@/lib/learning/profile";
import { takesFocus, type Task } from "./task";

/** The largest number in a warm-up that has a focus. */
function largestAsked({ level, targetCap }: Profile): number {
  return level === "early" ? 20 : (targetCap ?? Infinity);
}

/** Whether nothing that this pupil is given will keep to the task's tables or skills. `profile` is at the task's level. */
export function missesFocus(task: Task, profile: Profile): boolean {
  const focus = readFocus(task.focus);
  if (focus === null) return false;
  const deals = task.game !== WARM_UP && gameAt(task.game, profile.level) === task.game && takesFocus(task);
  if (deals && canDealIn(focus, profile)) return false;
  const warmsUp = task.warmUp || task.game === WARM_UP;
  return !warmsUp || factsWithin(operationsOf(profile), largestAsked(profile), focus).length === 0;
}

/** The task as this pupil is given it: a focus that they would miss is neither named nor let raise their sums. */
export function taskFor(task: Task, profile: Profile): Task {
  return missesFocus(task, profile) ? { ...task, focus: null } : task;
}
