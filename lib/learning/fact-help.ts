import { z } from "zod";
import { OPERATORS } from "@/lib/maths/operators";
import { statusOf } from "./fact-status";
import { factOf, isAdditive, isInverse, resultOf, type Sum } from "./facts";
import type { Learner } from "./learner";

const whole = z.number().int();

export const sumSchema: z.ZodType<Sum> = z.object({ left: whole, operator: z.enum(OPERATORS), right: whole });

/** Help that teaches a step without stating its result. Views carry it as it is. */
export const factHelpSchema = z.discriminatedUnion("kind", [
  /** Counters to count, or to take away. `numbered` counts them aloud, for a child who has already had the plain ones. */
  z.object({ kind: z.literal("tenFrames"), sum: sumSchema, numbered: z.boolean().optional() }),
  /** Rows of `columns` dots, parted after `split` rows into two easier products. For a division, the rows are to be counted. */
  z.object({ kind: z.literal("array"), sum: sumSchema, rows: whole, columns: whole, split: whole.nullable() }),
  /** Jumps from `start`, to a landing place that is left blank. */
  z.object({ kind: z.literal("numberLine"), sum: sumSchema, start: whole, jumps: z.array(whole) }),
  /** A fact that the pupil has secure, and what to add to its result. With no `change` it is the same square read forwards. */
  z.object({ kind: z.literal("nearby"), sum: sumSchema, known: sumSchema, result: whole, change: whole.nullable() }),
  /** A product or quotient beyond the tables, in two parts to work out and add. */
  z.object({ kind: z.literal("parts"), sum: sumSchema, parts: z.tuple([sumSchema, sumSchema]) }),
]);

export type FactHelp = z.infer<typeof factHelpSchema>;

function nearby(sum: Sum, facts: Learner["facts"]): FactHelp | null {
  const isSecure = (known: Sum): boolean => statusOf(facts[factOf(known)?.id ?? ""]) === "secure";
  const { left, operator, right } = sum;
  if (isInverse(operator)) {
    const known: Sum = { left: right, operator: isAdditive(operator) ? "+" : "*", right: resultOf(sum) };
    return isSecure(known) ? { kind: "nearby", sum, known, result: left, change: null } : null;
  }
  const known = [-1, 1]
    .flatMap((by) => [
      { ...sum, left: left + by },
      { ...sum, right: right + by },
    ])
    .find(isSecure);
  if (!known) return null;
  return { kind: "nearby", sum, known, result: resultOf(known), change: resultOf(sum) - resultOf(known) };
}

/** 47 is 40 and 7; 300 is only itself. */
function leadingPart(value: number): number {
  const unit = 10 ** (String(value).length - 1);
  return value - (value % unit);
}

/** Hundreds, then tens, then ones, with the ones stopping at a ten on the way. */
function numberLine(sum: Sum): FactHelp {
  const [start, distance] = [Math.max(sum.left, sum.right), Math.min(sum.left, sum.right)];
  const sign = sum.operator === "+" ? 1 : -1;
  const [ones, tens] = [distance % 10, (distance % 100) - (distance % 10)];
  const toTen = Math.min(ones, sign > 0 ? (10 - (start % 10)) % 10 : start % 10);
  const jumps = [distance - tens - ones, tens, toTen, ones - toTen].filter((jump) => jump > 0);
  return { kind: "numberLine", sum, start, jumps: jumps.map((jump) => sign * jump) };
}

function parts(sum: Sum): FactHelp | null {
  const { operator } = sum;
  const inTwo = (value: number, first: number, right: number): FactHelp | null =>
    first > 0 && first < value
      ? {
          kind: "parts",
          sum,
          parts: [
            { left: first, operator, right },
            { left: value - first, operator, right },
          ],
        }
      : null;
  const split = (value: number): number => (leadingPart(value) < value ? leadingPart(value) : 0);
  if (operator === "/") return inTwo(sum.left, split(resultOf(sum)) * sum.right, sum.right);
  const [large, small] = [Math.max(sum.left, sum.right), Math.min(sum.left, sum.right)];
  // A round number has no second part, so then the other side is parted, at a ten or a five if it has none either.
  const easyPart = [10, 5].find((part) => part < small) ?? small - 1;
  return inTwo(large, split(large), small) ?? inTwo(small, split(small) || easyPart, large);
}

/** A picture of the step. Null where there is none to draw: fractions, zero and negative numbers. */
export function pictureOf(sum: Sum): FactHelp | null {
  const { left, operator, right } = sum;
  const result = resultOf(sum);
  if (![left, right, result].every((value) => Number.isSafeInteger(value) && value > 0)) return null;
  if (isAdditive(operator)) return Math.max(left, result) <= 20 ? { kind: "tenFrames", sum } : numberLine(sum);
  if (!factOf(sum)) return parts(sum);
  if (operator === "/") return { kind: "array", sum, rows: result, columns: right, split: null };
  const split = left > 10 ? 10 : left > 5 && left < 10 ? 5 : null;
  return { kind: "array", sum, rows: left, columns: right, split };
}

/** Help for a wrong step: a nearby fact that the pupil has secure if there is one, and otherwise a picture. */
export function helpWith(sum: Sum, facts: Learner["facts"] = {}): FactHelp | null {
  return (factOf(sum) && nearby(sum, facts)) ?? pictureOf(sum);
}
