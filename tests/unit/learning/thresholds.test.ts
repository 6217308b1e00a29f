import { describe, expect, test } from "vitest";
import { afterStepUp, isReadyForMore, nextStepUp } from "@/lib/learning/early-stage";
import { factOn } from "@/lib/learning/facts";
import { shareOf, type Figures } from "@/lib/learning/figures";
import { levelAdvice } from "@/lib/learning/level-advice";
import { rungOf, suggestLevel } from "@/lib/learning/placement";
import { plainProfile } from "@/lib/learning/profile";
import { difficultyFor, ratingAfter } from "@/lib/learning/rating";
import type { Operator } from "@/lib/maths/operators";
import { step, target } from "@/tests/support/attempts";

/** So many of 100 sums and of 100 targets, unless there were fewer. */
function figures(right: number, made: number | null, sums = 100, targets = 100): Figures {
  const targetsMade = made === null ? shareOf(0, 0) : shareOf(made, targets);
  return { rightFirstTime: shareOf(right, sums), targetsMade, recall: shareOf(0, 0), practisedMs: 1 };
}

describe("a rating", () => {
  test("moves by half of a step that falls from 16 to 8 in 14 deals, and settles at 3", () => {
    expect([0, 14, 42, 1000].map((deals) => ratingAfter(30, deals, 30, true))).toEqual([38, 34, 32, 31.5]);
  });

  test("moves less for an easy deal that was made than for one that was missed", () => {
    // Six points below the rating the odds are e to 1, a chance of 0.7311.
    expect([true, false].map((made) => ratingAfter(30, 0, 24, made))).toEqual([34.3, 18.3]);
  });

  test("stays from 0 to 100", () => {
    expect([ratingAfter(2, 0, 2, false), ratingAfter(98, 0, 98, true)]).toEqual([0, 100]);
  });

  test("is the difficulty that is made half the time, and better odds of e to 1 lie six points lower", () => {
    expect(difficultyFor(30, 0.5)).toBe(30);
    expect(difficultyFor(30, Math.E / (1 + Math.E))).toBeCloseTo(24);
  });
});

describe("advice on levels", () => {
  test.each([
    [null, 90, 85, "ready"],
    [null, 89, 85, null],
    [null, 90, 84, null],
    [null, 100, null, null],
    [null, 60, 60, null],
    [null, 59, 60, "struggling"],
    [null, 100, 59, "struggling"],
    [39, 90, 0, "ready"],
    [38.9, 100, 100, null],
    [25, 84, 59, null],
    [24.9, 85, 60, null],
    [24.9, 85, null, null],
    [24.9, 84, 60, "struggling"],
    [24.9, 85, 59, "struggling"],
  ])("at White, rated %s, with %s per cent of sums and %s of targets: %s", (rating, right, made, advice) => {
    expect(levelAdvice("white", { rating, deals: rating === null ? 0 : 20 }, figures(right, made))).toBe(advice);
  });

  test("needs 30 first tries, and heeds a rating only after 20 deals", () => {
    const advice = (sums: number, deals: number) =>
      levelAdvice("white", { rating: 45, deals }, figures(sums, 70, sums));
    expect([advice(30, 20), advice(29, 20), advice(30, 19)]).toEqual(["ready", null, null]);
  });

  test("knows no level after Gold, and White after Early learner", () => {
    expect(levelAdvice("gold", { rating: null, deals: 0 }, figures(100, 100))).toBeNull();
    expect(levelAdvice("early", { rating: 30, deals: 20 }, figures(100, 100))).toBe("ready");
  });
});

describe("moving an early learner on", () => {
  test.each([
    [2, 12, 15, 90, true],
    [1, 12, 15, 90, false],
    [2, 14, 14, 90, false],
    [2, 79, 100, 90, false],
    [2, 12, 15, 89, false],
  ])("after %i days, %i of %i targets and %i per cent of sums: %s", (days, made, targets, right, ready) => {
    expect(isReadyForMore(figures(right, made, 100, targets), days)).toBe(ready);
  });

  test("G25, G26: a step that was passed over comes first, and one taken already changes nothing", () => {
    const profile = { ...plainProfile("early"), operations: ["-", "*"] as Operator[], deckStage: 20 as const };
    expect(nextStepUp(profile)).toBe("+");
    for (const taken of [15, "*"] as const) {
      expect(afterStepUp(profile, taken)).toEqual({ operations: ["-", "*"], deckStage: 20 });
    }
  });
});

describe("placement", () => {
  test.each([
    [4, "+", 6, 0],
    [4, "-", 6, 1],
    [2, "+", 9, 2],
    [2, "-", 9, 2],
    [3, "+", 10, null],
    [2, "*", 7, 3],
    [5, "*", 11, 3],
    [7, "*", 10, 3],
    [1, "*", 5, null],
    [7, "*", 11, null],
    [4, "*", 7, 4],
    [6, "*", 7, 5],
    [7, "*", 12, 5],
    [5, "/", 7, null],
    [3, "/", 7, 6],
  ] as const)("the fact on the square of %i %s %i is on rung %s", (low, operator, high, rung) => {
    expect(rungOf(factOn(low, operator, high))).toBe(rung);
  });

  const answers = (count: number, text: string, outcome: "right" | "wrong" = "right", differences = {}) => {
    const [left, operator, right] = text.split(" ") as [string, Operator, string];
    return Array.from({ length: count }, () => step(outcome, { left, operator, right, ...differences }));
  };

  test.each([
    ["3 + 4", "early early early early early early early"],
    ["7 - 4", "early early early early white white white"],
    ["8 + 7", "early early white white white white white"],
    ["5 * 7", "white white white white white white white"],
    ["4 * 7", "white white white white white white white"],
    ["7 * 8", "white white white white white white gold"],
    ["56 / 7", "white white white gold gold gold gold"],
  ])("a pupil who has mastered %s is placed, from Reception to Year 6, at %s", (text, levels) => {
    expect([0, 1, 2, 3, 4, 5, 6].map((year) => suggestLevel(answers(8, text), year)).join(" ")).toBe(levels);
  });

  test("a rung is mastered with 70% right on it and three right at or above it", () => {
    const level = (...more: ReturnType<typeof answers>[]) => suggestLevel([answers(8, "3 + 4"), ...more].flat(), 2);
    expect(level(answers(7, "8 + 7"), answers(3, "8 + 7", "wrong"))).toBe("white");
    expect(level(answers(6, "8 + 7"), answers(3, "8 + 7", "wrong"))).toBe("early");
    expect(level(answers(2, "8 + 7"))).toBe("early");
    expect(level(answers(2, "8 + 7"), answers(1, "5 * 7"))).toBe("white");
    expect(level(answers(3, "8 + 7", "right", { helped: true }))).toBe("early");
    expect(level(answers(3, "5 * 7"), answers(3, "5 * 7", "wrong"))).toBe("early");
  });

  test("retries, targets and facts that are on no rung are not among the eight answers needed", () => {
    const others = [answers(1, "3 + 4", "right", { firstTry: false }), answers(1, "1 * 7"), answers(1, "25 * 4")];
    expect(suggestLevel([answers(7, "3 + 4"), ...others, target("made")].flat(), 2)).toBeNull();
  });
});
