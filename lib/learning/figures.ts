import type { Totals } from "./totals";

/** With fewer attempts than this, a share would say more than is known. */
export const FEWEST_FOR_A_SHARE = 10;

/** So many out of so many. The percentage is null until there are enough; with a `whole` of 0 there is no data. */
export interface Share {
  part: number;
  whole: number;
  percent: number | null;
}

export interface Figures {
  rightFirstTime: Share;
  targetsMade: Share;
  recall: Share;
  /** Null when nothing was attempted. */
  practisedMs: number | null;
}

export function shareOf(part: number, whole: number): Share {
  if (whole < FEWEST_FOR_A_SHARE) return { part, whole, percent: null };
  const rounded = Math.round((100 * part) / whole);
  // 100% means all and 0% means none, so neither is reached by rounding.
  return { part, whole, percent: part === 0 || part === whole ? rounded : Math.min(99, Math.max(1, rounded)) };
}

/** The one place where counts become figures. */
export function figuresOf(totals: Totals): Figures {
  return {
    rightFirstTime: shareOf(totals.firstTriesRight, totals.firstTries),
    targetsMade: shareOf(totals.targetsMade, totals.targetsMade + totals.targetsHelped + totals.targetsMissed),
    recall: shareOf(totals.recallRight, totals.recallTries),
    practisedMs: totals.attempts === 0 ? null : totals.practisedMs,
  };
}

export type Trend = "up" | "steady" | "down";

/** A smaller change is real in a large class, but nothing to act on. */
const LEAST_CHANGE = 0.03;

/** A change counts when it is over twice what chance alone would typically give (a two-proportion z-test). */
export function trendOf(earlier: Share, later: Share): Trend | null {
  if (earlier.percent === null || later.percent === null) return null;
  const change = later.part / later.whole - earlier.part / earlier.whole;
  const pooled = (earlier.part + later.part) / (earlier.whole + later.whole);
  const chance = Math.sqrt(pooled * (1 - pooled) * (1 / earlier.whole + 1 / later.whole));
  if (Math.abs(change) <= Math.max(2 * chance, LEAST_CHANGE)) return "steady";
  return change > 0 ? "up" : "down";
}

export interface Halves {
  trend: Trend;
  earlier: Share;
  later: Share;
}

export function sumShares(shares: readonly Share[]): Share {
  const total = (count: "part" | "whole"): number => shares.reduce((sum, share) => sum + share[count], 0);
  return shareOf(total("part"), total("whole"));
}

/** The later half of some weeks' shares against the earlier half. An odd week goes with the later. */
export function trendOverHalves(shares: readonly Share[]): Halves | null {
  const half = Math.floor(shares.length / 2);
  const [earlier, later] = [sumShares(shares.slice(0, half)), sumShares(shares.slice(half))];
  const trend = trendOf(earlier, later);
  return trend && { trend, earlier, later };
}
