import { writeExpression } from "@/lib/maths/expression";
import { shortestSolution } from "@/lib/maths/solver";
import type { Attempt, TargetAttempt } from "./attempts";
import { sumOfStep } from "./facts";
import { unaidedFirstTry } from "./first-try";
import { skillOf, type Skill } from "./skills";

/** A missed target has no solution of the pupil's, so a shortest one says what it called for. */
function solutionOf({ outcome, solution, cards, target }: TargetAttempt): string | null {
  const shortest = outcome === "missed" ? shortestSolution(cards, target) : null;
  return shortest === null ? solution : writeExpression(shortest);
}

/** What an attempt says of a skill: an unaided first try at a step, or a target whose solution has brackets. */
export function skillTried(attempt: Attempt): { skill: Skill; right: boolean } | null {
  const step = unaidedFirstTry(attempt);
  if (step) return { skill: skillOf(sumOfStep(step)), right: step.outcome === "right" };
  if (attempt.kind === "target" && solutionOf(attempt)?.includes("(")) {
    return { skill: "brackets", right: attempt.outcome === "made" && attempt.wrongSolutions.length === 0 };
  }
  return null;
}
