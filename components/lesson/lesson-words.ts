import { levelInWords, optionsInWords } from "@/components/choose/choice-words";
import { GAME_CARDS } from "@/components/games/list";
import { writeLongDay } from "@/components/reports/figure-words";
import { WARM_UP } from "@/lib/games/roles";
import { dayOf, type Day } from "@/lib/learning/calendar";
import type { Sum } from "@/lib/learning/facts";
import { SIGNS } from "@/lib/maths/operators";
import type { SessionHeading } from "@/lib/server/sessions/past";

export function sumWords({ left, operator, right }: Sum): string {
  return `${left}\u00a0${SIGNS[operator]}\u00a0${right}`;
}

export function answerWords(sum: Sum, answer: string | number): string {
  if (answer === "?") return "Help me";
  return `${sumWords(sum)}\u00a0=\u00a0${String(answer).replace("-", "−")}`;
}

/** For two or more. */
export function timesWords(count: number): string {
  return count === 2 ? "twice" : `${count} times`;
}

export function isPlacing({ game, options }: SessionHeading): boolean {
  return game === WARM_UP && options.form === "placement";
}

export function lessonTitle(session: SessionHeading): string {
  return isPlacing(session) ? "Placing the class" : GAME_CARDS[session.game].name;
}

/** The level, and whatever was not left as usual. */
export function lessonDetails(session: SessionHeading): string[] {
  if (isPlacing(session)) return ["A warm-up that suggests each pupil’s level"];
  const warmUp = session.warmUp && session.game !== WARM_UP ? ["Warm-up first"] : [];
  return [levelInWords(session.level), ...optionsInWords(session), ...warmUp];
}

export function timeOfDay(at: number, timeZone: string): string {
  return new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "short" }).format(at);
}

export function whenWords(at: number, timeZone: string, today: Day): string {
  const day = dayOf(at, timeZone);
  return `${day === today ? "Today" : writeLongDay(day, today)}, ${timeOfDay(at, timeZone)}`;
}

/** @public */
export { inAList as listOf } from "@/components/ui/list-words";
