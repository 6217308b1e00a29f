import { addDays, type Day } from "@/lib/learning/calendar";
import { MINUTE_MS } from "@/lib/learning/durations";
import type { Share } from "@/lib/learning/figures";

export const NO_DATA = "No data";

// Spelt out here, since a server and a browser may abbreviate months differently.
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

export function writeCount({ part, whole }: Share): string {
  return `${part.toLocaleString("en-GB")} of ${whole.toLocaleString("en-GB")}`;
}

/** "82% (41 of 50)"; the count alone while it is small; and never 0% for no data. */
export function writeShare(share: Share): string {
  if (share.whole === 0) return NO_DATA;
  return share.percent === null ? writeCount(share) : `${share.percent}% (${writeCount(share)})`;
}

export function writeDuration(ms: number | null): string {
  if (ms === null) return NO_DATA;
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.round(ms / MINUTE_MS);
  const [hours, over] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, over > 0 && `${over} min`].filter(Boolean).join(" ");
}

/** "6 Oct", with the year when it is not that of `today`. */
export function writeDay(day: Day, today: Day = day): string {
  const [year, month, date] = day.split("-").map(Number);
  return `${date} ${MONTHS[Number(month) - 1]}${today.startsWith(String(year)) ? "" : ` ${year}`}`;
}

export function writeRecentDay(day: Day, today: Day): string {
  if (day === today) return "Today";
  return day === addDays(today, -1) ? "Yesterday" : writeDay(day, today);
}

export function writeLongDay(day: Day, today: Day): string {
  return `${WEEKDAYS[new Date(day).getUTCDay()]} ${writeDay(day, today)}`;
}
