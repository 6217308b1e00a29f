import { expect, test } from "vitest";
import { earlyHeadline, helpWords, sumsWords } from "@/components/reports/early-words";
import { afterStepUp, nextStepUp } from "@/lib/learning/early-stage";
import { earlyNumberOf } from "@/lib/learning/insight/early";
import { progressOf } from "@/lib/learning/insight/progress";
import { plainProfile } from "@/lib/learning/profile";
import { sumTotals } from "@/lib/learning/totals";

test("G25, G26: taking away comes first, then larger decks, then times and dividing", () => {
  const steps = [];
  let profile = plainProfile("early");
  for (let step = nextStepUp(profile); step !== null; step = nextStepUp(profile)) {
    steps.push(step);
    profile = { ...profile, ...afterStepUp(profile, step) };
  }
  expect(steps).toEqual(["-", 15, 20, 25, "*", "/"]);
});

test("facts are told as counting, pairs, adding and taking away", () => {
  const number = earlyNumberOf({
    ...{ "2+3": "secure", "4+6": "secure", "1+9": "tricky", "7+8": "gettingThere" },
    ...{ "1+2": "secure", "15-7": "secure", "3*4": "secure" },
  });
  expect(earlyHeadline("Bea", number)).toBe(
    "Bea counts out totals to 10 securely, and knows 2 of the 7 pairs that make 5 and 10.",
  );
  expect(number.pairsOf10.map(({ status }) => status)).toEqual(["tricky", "notMet", "notMet", "secure", "notMet"]);
  expect([number.adding, number.takingAway].map(sumsWords)).toEqual([
    "3 secure, of 5 sums asked. Tricky: 1\u00a0+\u00a09.",
    "1 secure, of 1 sum asked.",
  ]);
  expect(earlyHeadline("Bea", earlyNumberOf({ "2+3": "secure" }))).toBe("Bea is beginning to count and add.");
});

test("help is said to have fallen only when chance would not explain it", () => {
  const wordsFor = (...helped: number[]) => {
    const days = helped.map((targetsHelped, week) => ({
      ...sumTotals([]),
      ...{ day: `2026-10-${12 + 7 * week}`, mode: "live", level: "early" as const },
      ...{ attempts: 20, targetsHelped, targetsMade: 20 - targetsHelped },
    }));
    return helpWords(progressOf(days, { from: "2026-10-01", until: "2026-10-31" }));
  };
  expect(wordsFor(12, 2)).toBe(
    "Had help with 35% (14 of 40) of the numbers to make. Needs less help than before: down from 60% to 10%.",
  );
  expect(wordsFor(6, 4)).toContain("about as much help");
  expect(wordsFor(6)).toBe("Had help with 30% (6 of 20) of the numbers to make.");
  expect(wordsFor()).toBe("No numbers made on these days.");
});
