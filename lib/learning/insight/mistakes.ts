import { valueOf } from "@/lib/maths/expression";
import { OPERATORS, type Operator } from "@/lib/maths/operators";
import { readExpression } from "@/lib/maths/read-expression";
import type { Attempt } from "../attempts";
import { factOf, resultOf, sumOfStep, type FactId, type Sum } from "../facts";
import { unaidedFirstTry } from "../first-try";

/** What a wrong answer looks like, with what is needed to show why. */
export type Slip =
  /** The answer belongs to `sum`, which is next door in the tables. */
  | { pattern: "neighbour"; sum: Sum }
  | { pattern: "wrongOperation"; sum: Sum }
  | { pattern: "offBy"; by: number }
  | { pattern: "smallerFromLarger" }
  /** `expression` makes the target only when it is worked from left to right. */
  | { pattern: "leftToRight"; expression: string; value: string };

export type Pattern = Slip["pattern"];

export interface Mistake {
  fact: FactId | null;
  /** Null when it fits no pattern, or more than one. */
  slip: Slip | null;
}

function neighbour(sum: Sum, answer: number): Slip | null {
  const { left, operator, right } = sum;
  if ((operator !== "*" && operator !== "/") || !factOf(sum)) return null;
  const nextDoor = [-1, 1].flatMap((by): Sum[] =>
    operator === "*"
      ? [
          { left, operator, right: right + by },
          { left: left + by, operator, right },
        ]
      : [{ left: left + by * right, operator, right }],
  );
  const found = nextDoor.find((other) => resultOf(other) === answer && factOf(other));
  return found ? { pattern: "neighbour", sum: found } : null;
}

function wrongOperation({ left, operator, right }: Sum, answer: number): Slip | null {
  // A child who takes away or divides by mistake begins with the larger number.
  const withOther = (other: Operator): Sum =>
    (other === "-" || other === "/") && right > left
      ? { left: right, operator: other, right: left }
      : { left, operator: other, right };
  const found = OPERATORS.filter((other) => other !== operator)
    .map(withOther)
    .find((other) => resultOf(other) === answer);
  return found ? { pattern: "wrongOperation", sum: found } : null;
}

function offBy(sum: Sum, answer: number): Slip | null {
  const by = answer - resultOf(sum);
  return Math.abs(by) === 1 || Math.abs(by) === 10 ? { pattern: "offBy", by } : null;
}

/** 52 − 38 = 26: in each column the smaller digit is taken from the larger, whichever is on top. */
function smallerFromLarger({ left, operator, right }: Sum, answer: number): Slip | null {
  if (operator !== "-" || left < 10 || right < 0 || right > left) return null;
  const [top, bottom] = [String(left), String(right).padStart(String(left).length, "0")];
  const columns = [...top].map((digit, place) => Math.abs(Number(digit) - Number(bottom[place])));
  return Number(columns.join("")) === answer ? { pattern: "smallerFromLarger" } : null;
}

function slipIn(sum: Sum, answer: number): Slip | null {
  if (![sum.left, sum.right, answer].every(Number.isSafeInteger)) return null;
  // Next door in a division, or in the tens, is always off by one or ten too. That is one explanation, not two.
  const near = neighbour(sum, answer) ?? offBy(sum, answer);
  const [only = null, another] = [near, wrongOperation(sum, answer), smallerFromLarger(sum, answer)].filter(Boolean);
  return another ? null : only;
}

function leftToRight(expression: string, target: number): Slip | null {
  const reading = readExpression(expression);
  if (!reading.ok || valueOf(reading.leftToRight) !== String(target)) return null;
  const value = valueOf(reading.expression);
  return value === null || value === String(target) ? null : { pattern: "leftToRight", expression, value };
}

/** A wrong unaided first try, or a target for which brackets were left out. A retry would count one mistake twice. */
export function mistakeIn(attempt: Attempt): Mistake | null {
  if (attempt.kind === "target") {
    const slip = attempt.wrongSolutions.map((text) => leftToRight(text, attempt.target)).find(Boolean);
    return slip ? { fact: null, slip } : null;
  }
  const step = unaidedFirstTry(attempt);
  if (step?.outcome !== "wrong") return null;
  const sum = sumOfStep(step);
  return { fact: factOf(sum)?.id ?? null, slip: slipIn(sum, Number(step.answer)) };
}
