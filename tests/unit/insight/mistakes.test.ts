import { expect, test } from "vitest";
import { mistakeWords } from "@/components/reports/pattern-words";
import { mistakeIn } from "@/lib/learning/insight/mistakes";
import { habitsIn } from "@/lib/learning/insight/patterns";
import type { Operator } from "@/lib/maths/operators";
import { call, step, target } from "@/tests/support/attempts";

function said(text: string) {
  const [left, operator, right, , answer] = text.split(" ");
  return step("wrong", { left: left!, operator: operator as Operator, right: right!, answer: answer! });
}

test.each([
  ["7 * 8 = 49", "neighbour", "49 is 7 × 7"],
  ["7 * 8 = 64", "neighbour", "64 is 8 × 8"],
  ["56 / 7 = 9", "neighbour", "9 is 63 ÷ 7"],
  ["7 * 10 = 60", "neighbour", "60 is 6 × 10"],
  ["7 * 8 = 15", "wrongOperation", "15 is 7 + 8"],
  ["3 + 8 = 5", "wrongOperation", "5 is 8 − 3"],
  ["24 / 4 = 20", "wrongOperation", "20 is 24 − 4"],
  ["8 + 7 = 14", "offBy", "1 too few"],
  ["7 * 8 = 57", "offBy", "1 too many"],
  ["52 - 38 = 24", "offBy", "10 too many"],
  ["52 - 38 = 26", "smallerFromLarger", "no exchange"],
  ["100 - 17 = 117", null, null], // also 100 + 17
  ["304 - 126 = 222", "smallerFromLarger", "no exchange"],
  ["13 - 7 = 14", "smallerFromLarger", "no exchange"],
  ["4 * 24 = 6", "wrongOperation", "6 is 24 ÷ 4"],
  ["10 - 3 = 13", null, null], // no exchange, or added
  // Look-alikes.
  ["7 * 8 = 54", null, null], // a product, but of no neighbour
  ["7 * 8 = 42", null, null], // two squares away
  ["12 * 7 = 91", null, null], // 13 × 7 is in no table
  ["25 * 4 = 75", null, null], // nor is 25 × 3
  ["8 + 7 = 13", null, null],
  ["58 - 32 = 62", null, null], // digits swapped
  ["3 * 2 = 5", null, null], // added, or off by one
  ["9 * 1 = 10", null, null], // added, or the neighbour 10 × 1
  ["42 - 17 = 35", null, null], // no exchange, or off by ten
  ["3 - 7 = 4", null, null], // a lost minus sign, with no columns
  ["1/2 + 1/2 = 2", null, null],
  ["7 * 8 = ?", null, null], // "Help me" in the warm-up
])("%s is %s", (text, pattern, why) => {
  expect(mistakeIn(said(text))?.slip?.pattern ?? null).toBe(pattern);
  expect(mistakeWords(said(text)).why).toBe(why);
});

test("left to right is named only when that reading makes the target", () => {
  const typed = (...wrongSolutions: string[]) => target("missed", { target: 35, wrongSolutions });
  expect(mistakeWords(typed("3 × 4", "3 + 4 × 5"))).toEqual({ said: "3 + 4 × 5 = 35", why: "as written it makes 23" });
  expect(mistakeIn(typed("3 × 4 + 5", "4 + 5 × 3", "(3 + 5) × 4"))).toBeNull();
});

test("brackets are not blamed for an expression that is right as it stands", () => {
  expect(mistakeIn(target("missed", { target: 35, wrongSolutions: ["7 × 5"] }))).toBeNull();
});

test("only a wrong unaided first try is a mistake, and 8 × 7 is the fact 7 × 8", () => {
  const others = [step("right"), step("wrong", { firstTry: false }), step("wrong", { helped: true }), call("wrong")];
  expect(others.map(mistakeIn)).toEqual([null, null, null, null]);
  expect([said("8 * 7 = 54"), said("25 * 4 = 75")].map((each) => mistakeIn(each)?.fact)).toEqual(["7*8", null]);
});

test("a pattern is named when one pupil repeats it, and more often than their stray guesses would", () => {
  const named = (...counts: [string, string | null, number][]) =>
    habitsIn(counts.map(([pupilId, pattern, times]) => ({ pupilId, pattern, times }))).map(({ pattern }) => pattern);
  expect(named(["Mei", "offBy", 2], ["Tom", "offBy", 2])).toEqual([]);
  expect(named(["Mei", "offBy", 2], ["Mei", "offBy", 1], ["Mei", null, 9])).toEqual(["offBy"]);
  expect(named(["Mei", "offBy", 3], ["Mei", null, 10])).toEqual([]);
  expect(named(["Mei", "smallerFromLarger", 3], ["Mei", null, 100])).toEqual(["smallerFromLarger"]);
  expect(named(["Mei", "offBy", 3], ["Tom", "leftToRight", 5], ["Ali", "neighbour", 4])).toEqual([
    "leftToRight",
    "neighbour",
    "offBy",
  ]);
});
