import { describe, expect, test } from "vitest";
import { noteStatus, statusOn, type StatusHistory } from "@/lib/learning/fact-status";
import { shareOf } from "@/lib/learning/figures";
import { cohortOf } from "@/lib/learning/insight/cohort";
import { countsOf, factMapOn, factsMadeSecure } from "@/lib/learning/insight/fact-map";
import { progressOf, type DayWork } from "@/lib/learning/insight/progress";
import { lastDays, lastWeeks, mondaysOf, slicesOf } from "@/lib/learning/insight/range";
import { isExpected, skillStatus } from "@/lib/learning/insight/skill-shares";
import { SKILLS } from "@/lib/learning/skills";
import { sumTotals } from "@/lib/learning/totals";

const sums = (firstTriesRight: number, firstTries: number) => ({
  ...sumTotals([]),
  attempts: firstTries,
  firstTries,
  firstTriesRight,
});

describe("ranges of days", () => {
  // 17 June 2026 is a Wednesday.
  test("the last weeks begin on a Monday, and the last days include today", () => {
    expect(lastWeeks("2026-06-17", 2)).toEqual({ from: "2026-06-08", until: "2026-06-17" });
    expect(lastWeeks("2026-06-17").from).toBe("2026-03-30");
    expect(lastDays("2026-06-17", 14)).toEqual({ from: "2026-06-04", until: "2026-06-17" });
  });

  test("slices hold each day once, and a range touches the weeks of both its ends", () => {
    expect(slicesOf({ from: "2026-06-01", until: "2026-06-07" }, 3)).toEqual([
      { from: "2026-06-01", until: "2026-06-03" },
      { from: "2026-06-04", until: "2026-06-06" },
      { from: "2026-06-07", until: "2026-06-07" },
    ]);
    expect(mondaysOf({ from: "2026-06-07", until: "2026-06-15" })).toEqual(["2026-06-01", "2026-06-08", "2026-06-15"]);
  });
});

describe("progress", () => {
  const JUNE = { from: "2026-05-18", until: "2026-06-30" };
  const work = (day: string, right: number, of: number, differences: Partial<DayWork> = {}): DayWork => ({
    ...sums(right, of),
    ...{ day: `2026-${day}`, level: "white", mode: "live" },
    ...differences,
  });

  test("the weeks begin with the first work, keep those with none, and are never fewer than four", () => {
    const tries = (...days: DayWork[]) =>
      progressOf(days, JUNE).weeks.map(({ figures }) => figures.rightFirstTime.whole);
    expect(tries(work("05-27", 1, 2), work("05-31", 1, 3), work("06-08", 1, 4))).toEqual([5, 0, 4, 0, 0, 0]);
    expect(tries(work("06-30", 1, 2))).toEqual([0, 0, 0, 2]);
  });

  test("a change of level is marked in the week when most of the arithmetic was at the new one", () => {
    const days = [
      work("06-01", 5, 5),
      ...[work("06-08", 5, 5), work("06-09", 4, 4, { level: "gold" })],
      work("06-15", 0, 0, { level: "early", attempts: 9, recallTries: 9 }),
      ...[work("06-22", 4, 4), work("06-23", 2, 2, { level: "gold", targetsMade: 3 })],
      work("06-29", 1, 1, { level: "gold" }),
    ];
    expect(progressOf(days, JUNE).weeks.map(({ newLevel }) => newLevel)).toEqual([null, null, null, "gold", null]);
  });

  test("a trend compares the halves of the weeks that had sums, and needs ten sums in each", () => {
    const days = [work("05-18", 50, 100), work("06-15", 40, 50), work("06-29", 50, 50)];
    expect(progressOf(days, JUNE).change).toEqual({
      trend: "up",
      earlier: { part: 50, whole: 100, percent: 50 },
      later: { part: 90, whole: 100, percent: 90 },
      since: "2026-06-15",
    });
    expect(progressOf([work("05-18", 1, 9), work("06-15", 50, 50)], JUNE).change).toBeNull();
  });

  test("work is told apart by where it was done, and a day is played once", () => {
    const modes = ["live", "homework", "solo", "bot"];
    const days = modes.map((mode, place) => work(place < 3 ? "06-01" : "06-02", 0, 2 ** place, { mode }));
    const { settings, daysPlayed, figures } = progressOf(days, JUNE);
    const parts = [settings.live, settings.homework, settings.free, figures];
    expect([parts.map(({ rightFirstTime }) => rightFirstTime.whole), daysPlayed]).toEqual([[1, 2, 12, 15], 2]);
  });
});

describe("facts then and now", () => {
  const HISTORY: StatusHistory = [
    ["2026-06-01", "tricky"],
    ["2026-06-05", "secure"],
  ];

  test("a fact has the status with which the day ended", () => {
    const days = ["2026-05-31", "2026-06-01", "2026-06-04", "2026-06-05"];
    expect(days.map((day) => statusOn(HISTORY, day))).toEqual(["notMet", "tricky", "tricky", "secure"]);
    expect(factMapOn({ "7*8": HISTORY }, "2026-06-04")).toEqual({ "7*8": "tricky" });
  });

  test("only a change is noted, once a day, and one undone on the same day leaves no trace", () => {
    expect(noteStatus(HISTORY, "2026-06-09", "secure")).toEqual(HISTORY);
    expect(noteStatus(HISTORY, "2026-06-05", "gettingThere")).toEqual([HISTORY[0], ["2026-06-05", "gettingThere"]]);
    expect(noteStatus(HISTORY, "2026-06-05", "tricky")).toEqual([HISTORY[0]]);
  });

  test("facts made secure leave out those that were, and a square counts every pupil", () => {
    const before = { "2*3": "secure", "7*8": "tricky", "6*7": "secure" } as const;
    const after = { "2*3": "secure", "7*8": "secure", "3+4": "secure", "6*7": "gettingThere" } as const;
    expect(factsMadeSecure(before, after).map(({ id }) => id)).toEqual(["3+4", "7*8"]);
    expect(countsOf("7*8", [before, after, after, {}])).toEqual({ notMet: 1, tricky: 1, gettingThere: 0, secure: 2 });
  });
});

describe("skills and cohorts", () => {
  test("a skill is secure from 90%, tricky under 70%, and not judged under ten tries", () => {
    const shares = [shareOf(90, 100), shareOf(89, 100), shareOf(70, 100), shareOf(69, 100), shareOf(0, 9)];
    expect(shares.map(skillStatus)).toEqual(["secure", "gettingThere", "gettingThere", "tricky", "notMet"]);
  });

  test("a skill is expected from the year of its first code, and never without a code or a year", () => {
    const from = SKILLS.map((skill) => [0, 1, 2, 3, 4, 5, 6, 7].find((year) => isExpected(skill, year)));
    expect(from).toEqual([1, 3, undefined, 3, 3, 4, undefined, 6]);
    expect(isExpected("within10", null)).toBe(false);
  });

  test("a cohort has the year of most of its pupils, and one who is in two classes is one with the work of both", () => {
    const tries = [{ skill: "tables2", tries: 5, triesRight: 4 }];
    const cohort = cohortOf([
      { id: "a", yearGroup: 3, totals: undefined, tries: [] },
      { id: "b", yearGroup: 4, totals: sums(4, 5), tries },
      { id: "b", yearGroup: 4, totals: sums(4, 5), tries },
      { id: "c", yearGroup: 4, totals: undefined, tries: [] },
    ]);
    const share = { part: 8, whole: 10, percent: 80 };
    expect(cohort).toMatchObject({ yearGroup: 4, pupils: 3, played: 1, figures: { rightFirstTime: share } });
    expect(cohort.skills).toMatchObject({ tables2: share, tables3: { whole: 0 } });
    expect(cohortOf([])).toMatchObject({ yearGroup: null, pupils: 0 });
  });
});
