import { TZDate } from "@date-fns/tz";
import { addDays, dayOf, weekOf, type Day } from "@/lib/learning/calendar";
import { HOUR_MS, MINUTE_MS } from "@/lib/learning/durations";

/** Saturday morning leaves the weekend for the game. */
const SATURDAY = 5;
const HOUR = 9;

const FIRST_WAIT_MS = 5 * MINUTE_MS;
const LONGEST_WAIT_MS = 12 * HOUR_MS;

function sendingTime(saturday: Day, timeZone: string): number {
  const date = new Date(saturday);
  return new TZDate(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), HOUR, timeZone).getTime();
}

/** The latest Saturday whose sending time has come, and the sending time after it. */
export function mailWeek(now: number, timeZone: string): { week: Day; nextAt: number } {
  const saturday = addDays(weekOf(dayOf(now, timeZone)), SATURDAY);
  const week = sendingTime(saturday, timeZone) <= now ? saturday : addDays(saturday, -7);
  return { week, nextAt: sendingTime(addDays(week, 7), timeZone) };
}

export function waitAfter(failures: number): number {
  return Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 3 ** (failures - 1));
}
