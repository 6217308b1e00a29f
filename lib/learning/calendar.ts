import { tzOffset } from "@date-fns/tz";
import { DAY_MS, MINUTE_MS } from "./durations";

/** A date as YYYY-MM-DD, so that days sort and compare as text. */
export type Day = string;

function dayInUtc(at: number): Day {
  return new Date(at).toISOString().slice(0, 10);
}

/** The date on the classroom wall at this moment. */
export function dayOf(at: number, timeZone: string): Day {
  return dayInUtc(at + tzOffset(timeZone, new Date(at)) * MINUTE_MS);
}

/** A day has no zone of its own, so counting in UTC keeps clock changes out of it. */
export function addDays(day: Day, days: number): Day {
  return dayInUtc(Date.parse(day) + days * DAY_MS);
}

/** A week is named by its Monday. */
export function weekOf(day: Day): Day {
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return addDays(day, -sinceMonday);
}
