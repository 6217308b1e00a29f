import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCardNumber } from "@/lib/maths/card-limits";
import { GOLD_TARGETS, NUMBER_CARDS, WHITE_TARGETS } from "@/lib/maths/decks";
import { calculate, compareExact, parseExact } from "@/lib/maths/exact";
import { cardsIn, stepsOf, valueOf, writeExpression, type Expression } from "@/lib/maths/expression";
import { anyExpression, read } from "./helpers";

describe("exact numbers", () => {
  test.each([
    ["012", "12"],
    [" −3 ", "-3"],
    ["6/8", "3/4"],
    ["-0", "0"],
    ["8 / 4", "2"],
  ])("%j is read as %s", (text, value) => {
    expect(parseExact(text)).toBe(value);
  });

  test.each(["", "-", "1.5", "1e3", "3/0", "1/2/3", "1 2", "9".repeat(101)])("%j is not a number", (text) => {
    expect(parseExact(text)).toBeNull();
  });

  test("G2: arithmetic is exact where floating point is not", () => {
    expect(calculate("1/10", "+", "1/5")).toBe("3/10");
    expect(calculate("9007199254740993", "*", "3")).toBe("27021597764222979");
    expect(calculate("3", "-", "10")).toBe("-7");
    expect(calculate("3", "/", "-4")).toBe("-3/4");
    expect(calculate("3", "/", "0")).toBeNull();
    expect(compareExact("9007199254740993", "9007199254740992")).toBeGreaterThan(0);
    expect(compareExact("-1/2", "1/3")).toBeLessThan(0);
    expect(compareExact("5", "5")).toBe(0);
  });
});

describe("expressions", () => {
  test.each([
    ["((100-(7+10))+(20/20))", "100 − (7 + 10) + 20 ÷ 20"],
    ["1+(2-3)", "1 + 2 − 3"],
    ["2*(6/3)", "2 × 6 ÷ 3"],
    ["12/(2*3)", "12 ÷ (2 × 3)"],
    ["(1+2)*(3+4)", "(1 + 2) × (3 + 4)"],
    ["(7)", "7"],
  ])("%s is written %s", (typed, written) => {
    expect(writeExpression(read(typed))).toBe(written);
  });

  test("what is written reads back with the same cards and value", () => {
    const property = fc.property(anyExpression, (expression) => {
      const again = read(writeExpression(expression));
      expect(cardsIn(again)).toEqual(cardsIn(expression));
      expect(valueOf(again)).toBe(valueOf(expression));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("steps come in working order, and stop short of dividing by zero", () => {
    expect(stepsOf(read("100-(7+10)"))).toEqual([
      { left: "7", operator: "+", right: "10", result: "17" },
      { left: "100", operator: "-", right: "17", result: "83" },
    ]);
    expect(stepsOf(read("5/(2-2)+1"))).toEqual([{ left: "2", operator: "-", right: "2", result: "0" }]);
    expect(valueOf(read("5/(2-2)+1"))).toBeNull();
  });
});

test("there are 54 number cards, and 40 different targets of each colour", () => {
  expect(NUMBER_CARDS).toHaveLength(54);
  expect(new Set(WHITE_TARGETS).size).toBe(40);
  expect(new Set(GOLD_TARGETS).size).toBe(40);
});

test("G2: nothing is made of a division by zero, on either side of a later step", () => {
  const undefinedPart: Expression = { left: 1, operator: "/", right: 0 };
  for (const [left, right] of [
    [undefinedPart, 2],
    [2, undefinedPart],
  ] as [Expression, Expression][]) {
    const whole: Expression = { left, operator: "+", right };
    expect([valueOf(whole), stepsOf(whole)]).toEqual([null, []]);
  }
});

test("a typed card is digits alone, from 1 to 9,999", () => {
  expect([" 1 ", "9999"].map(readCardNumber)).toEqual([1, 9999]);
  for (const text of ["0", "10000", "+7", "7.0", "1e3", ""]) expect(readCardNumber(text)).toBeNull();
});
