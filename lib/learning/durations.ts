export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
/** Twenty-four hours. A day on a class's calendar may be an hour more or less: count those with `calendar.ts`. */
export const DAY_MS = 24 * HOUR_MS;
