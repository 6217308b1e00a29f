import { expect, test } from "vitest";
import { writeExpression } from "@/lib/maths/expression";
import { difficulty, shortestSolution } from "@/lib/maths/solver";

// The chance is that of picking the pair, times that of the operation among the legal ones, times a half for the step.
test.each([
  [[7, 8], 56, 1 / 6],
  [[2, 4], 8, 1 / 8],
  [[2, 2], 4, 1 / 3],
  [[3, 3], 1, 1 / 6],
  [[7, 8, 100], 56, 1 / 18],
  [[7, 7, 100], 700, 1 / 9],
  // Any of three pairs, + among three operations (four for 3 and 9), and + again among three.
  [[3, 9, 101], 113, ((1 / 4 + 1 / 3 + 1 / 3) / 3 / 3) * (1 / 4)],
])("G28: from %j, %i is stumbled on with a chance of %f, and each halving is four points", (cards, target, chance) => {
  expect(difficulty(cards, target)).toBeCloseTo(-4 * Math.log2(chance), 1);
});

test.each([
  [[2, 7, 50], 59, "50 + 7 + 2"],
  [[7, 25, 100], 28, "100 ÷ 25 × 7"],
  [[2, 3, 100], 20, "100 ÷ (3 + 2)"],
  [[2, 3, 100], 94, "100 − 3 × 2"],
])("G30: from %j, %i is written as a person would: %s", (cards, target, text) => {
  expect(writeExpression(shortestSolution(cards, target)!)).toBe(text);
});
