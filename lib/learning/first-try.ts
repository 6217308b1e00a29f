import type { Attempt, StepAttempt } from "./attempts";

/** The step, if it is an unaided first try. Right first time, facts, skills and mistakes all count these and no others. */
export function unaidedFirstTry(attempt: Attempt): StepAttempt | null {
  return attempt.kind === "step" && attempt.firstTry && !attempt.helped ? attempt : null;
}
