import type { Goal, GoalProgress } from "./goal";

export type Status = "notStarted" | "started" | "done" | "doneLate" | "excused";

/** What is kept of one pupil and one homework. Times are wall times. */
interface Facts {
  dueAt: number;
  startedAt: number | null;
  doneAt: number | null;
  onPaper: boolean;
  excused: boolean;
}

/** Paper is marked after it is due, so a tick is never late. Work that was done stays done, even if it was excused. */
export function statusOf({ dueAt, startedAt, doneAt, onPaper, excused }: Facts): Status {
  if (onPaper) return "done";
  if (doneAt !== null) return doneAt > dueAt ? "doneLate" : "done";
  if (excused) return "excused";
  return startedAt === null ? "notStarted" : "started";
}

export function isDone(status: Status): boolean {
  return status === "done" || status === "doneLate";
}

export function isOwed(status: Status): boolean {
  return status === "notStarted" || status === "started";
}

/** Minutes on several days cannot all be done in one. */
export function isDoneForToday(goal: Goal, { count }: GoalProgress): boolean {
  return goal.kind === "minutes" && count === goal.count;
}
