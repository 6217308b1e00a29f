import { TZDate, tzOffset } from "@date-fns/tz";
import { addDays, type Day } from "@/lib/learning/calendar";
import { DAY_MS, MINUTE_MS } from "@/lib/learning/durations";

/** What the classroom's calendar and clock show. Pages are given these, so no browser's own zone can alter a time. */
export interface ClockTime {
  day: Day;
  /** HH:MM, on the 24-hour clock. */
  time: string;
}

export interface Span {
  start: ClockTime;
  due: ClockTime;
}

/** A time that the clocks skip is taken as the same time after the change: 01:30 becomes 02:30. */
export function momentOf({ day, time }: ClockTime, timeZone: string): number {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  return new TZDate(year, month - 1, date, hours, minutes, timeZone).getTime();
}

export function clockAt(at: number, timeZone: string): ClockTime {
  const local = new Date(at + tzOffset(timeZone, new Date(at)) * MINUTE_MS).toISOString();
  return { day: local.slice(0, 10), time: local.slice(11, 16) };
}

export function daysBetween(from: Day, to: Day): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** Counted in days and not in hours, so that six o'clock stays six o'clock when the clocks change. */
export function daysLater({ start, due }: Span, days: number): Span {
  return { start: { ...start, day: addDays(start.day, days) }, due: { ...due, day: addDays(due.day, days) } };
}

/** The first week's span and those that follow it, less the weeks skipped, which are counted from 0. */
export function weeklySpans(first: Span, weeks: number, skipped: readonly number[]): Span[] {
  const all = Array.from({ length: weeks }, (_, week) => daysLater(first, 7 * week));
  return all.filter((_, week) => !skipped.includes(week));
}
