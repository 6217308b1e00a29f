import { describe, expect, test } from "vitest";
import type { Attempt } from "@/lib/learning/attempts";
import { figuresOf, trendOf } from "@/lib/learning/figures";
import { sumTotals, totalsOf } from "@/lib/learning/totals";
import { call, flip, step, target } from "@/tests/support/attempts";

const figures = (...attempts: Attempt[]) => figuresOf(sumTotals(attempts.map((each) => totalsOf(each, 1000))));
const sums = (right: number, of: number) =>
  figuresOf({ ...sumTotals([]), firstTriesRight: right, firstTries: of }).rightFirstTime;

describe("figures", () => {
  test("right first time counts only unaided first tries", () => {
    const others = [step("right", { firstTry: false }), step("wrong", { helped: true }), call("wrong"), flip("slip")];
    expect(figures(step("right"), step("right"), step("wrong"), ...others).rightFirstTime).toMatchObject({
      part: 2,
      whole: 3,
    });
  });

  test("targets made is unaided ones out of made, helped and missed", () => {
    const { targetsMade } = figures(target("made"), target("helped"), target("missed"), target("unreached"));
    expect(targetsMade).toMatchObject({ part: 1, whole: 3 });
  });

  test("recall counts calls that were made, and flips for a cap that had been shown", () => {
    expect(figures(call("right"), call("wrong"), call("timedOut"), call("skipped")).recall).toMatchObject({
      part: 1,
      whole: 2,
    });
    expect(figures(flip("right"), flip("slip"), flip("right", false), flip("guess")).recall).toMatchObject({
      part: 1,
      whole: 2,
    });
  });

  test("recall is of right answers, and a lucky flip or a helped one is none", () => {
    const others = [flip("right", false), flip("guess", true), call("right", { helped: true })];
    expect(figures(call("right"), flip("right"), call("wrong"), ...others).recall).toMatchObject({ part: 2, whole: 3 });
  });

  test("every attempt earns its time, also one that counts for nothing else", () => {
    expect(figures(flip("guess"), step("right", { helped: true })).practisedMs).toBe(2000);
  });

  test("no data is never 0%, and a share needs ten attempts", () => {
    expect(figures()).toMatchObject({ practisedMs: null, recall: { whole: 0, percent: null } });
    expect(sums(9, 9).percent).toBeNull();
    expect(sums(9, 10).percent).toBe(90);
    expect(sums(0, 10).percent).toBe(0);
  });

  test("100% means all and 0% means none", () => {
    expect([sums(999, 1000), sums(1000, 1000), sums(1, 1000)].map((each) => each.percent)).toEqual([99, 100, 1]);
  });

  test("a trend is claimed only beyond chance", () => {
    expect(trendOf(sums(1, 9), sums(100, 100))).toBeNull();
    expect(trendOf(sums(100, 100), sums(1, 9))).toBeNull();
    expect(trendOf(sums(6, 10), sums(8, 10))).toBe("steady");
    expect(trendOf(sums(60, 100), sums(80, 100))).toBe("up");
    expect(trendOf(sums(80, 100), sums(60, 100))).toBe("down");
    expect(trendOf(sums(10, 10), sums(10, 10))).toBe("steady");
    expect(trendOf(sums(80_000, 100_000), sums(81_000, 100_000))).toBe("steady");
  });
});
