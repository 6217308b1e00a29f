import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/learning/durations";

/** Starting one more gives up the one that has waited longest. */
export const MOST_UNFINISHED = 3;

/** These three count what is stored, which the sweep keeps to one day's worth. */
export const MOST_MATCHES_A_GUEST = 100;
export const MOST_GUEST_MATCHES = 2000;
export const MOST_LINKS = 500;

export const GUEST_MATCH_MS = DAY_MS;
export const INVITATION_MS = 2 * MINUTE_MS;
export const LINK_MS = HOUR_MS;
