import { GAME_CARDS } from "@/components/games/list";
import { writeLongDay } from "@/components/reports/figure-words";
import type { ClockTime } from "@/lib/homework/times";
import type { Day } from "@/lib/learning/calendar";
import { goalWords, type Named } from "./goal-words";

export function titleOf(task: Named): string {
  return `${GAME_CARDS[task.game].name} · ${goalWords(task)}`;
}

/** "Friday 9 Oct at 18:00": the one form in which every page gives a due time. */
export function whenWords({ day, time }: ClockTime, today: Day): string {
  return `${writeLongDay(day, today)} at ${time}`;
}

export function startWords(start: ClockTime, today: Day): string {
  return start.time === "00:00" ? writeLongDay(start.day, today) : whenWords(start, today);
}

/** @public */
export { inAList } from "@/components/ui/list-words";
