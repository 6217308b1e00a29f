import type { Attempt } from "./attempts";
import { unaidedFirstTry } from "./first-try";

/** Everything that the figures are made from. Each is a plain count, so days, pupils and games add up. */
export const COUNTS = [
  "attempts",
  "practisedMs",
  "firstTries",
  "firstTriesRight",
  "targetsMade",
  "targetsHelped",
  "targetsMissed",
  "recallTries",
  "recallRight",
] as const;

export type Totals = Record<(typeof COUNTS)[number], number>;

const NOTHING: Totals = {
  attempts: 0,
  practisedMs: 0,
  firstTries: 0,
  firstTriesRight: 0,
  targetsMade: 0,
  targetsHelped: 0,
  targetsMissed: 0,
  recallTries: 0,
  recallRight: 0,
};

function countsOf(attempt: Attempt): Partial<Totals> {
  const recall = attempt.helped ? {} : { recallTries: 1, recallRight: Number(attempt.outcome === "right") };
  switch (attempt.kind) {
    case "step":
      return unaidedFirstTry(attempt) ? { firstTries: 1, firstTriesRight: Number(attempt.outcome === "right") } : {};
    case "target":
      return {
        targetsMade: Number(attempt.outcome === "made"),
        targetsHelped: Number(attempt.outcome === "helped"),
        targetsMissed: Number(attempt.outcome === "missed"),
      };
    case "call":
      // With a time-out or a skip no call was made.
      return attempt.outcome === "right" || attempt.outcome === "wrong" ? recall : {};
    case "flip":
      // Finding a cap that had never been shown is luck, and missing it is no fault.
      return attempt.outcome === "slip" || (attempt.outcome === "right" && attempt.shownBefore) ? recall : {};
  }
}

/** What one attempt adds to the totals. Of a pair's work, nobody knows whose answer it was. */
export function totalsOf(attempt: Attempt, practisedMs: number, paired: boolean = false): Totals {
  return { ...NOTHING, attempts: 1, practisedMs, ...(paired ? {} : countsOf(attempt)) };
}

export function sumTotals(parts: readonly Totals[]): Totals {
  const sum = { ...NOTHING };
  for (const part of parts) for (const count of COUNTS) sum[count] += part[count];
  return sum;
}
