import { expect, test } from "vitest";
import { changedOptions, defaultOf } from "@/components/choose/options";
import { offerOf, sessionOffers } from "@/components/choose/offers";
import { reasonWords } from "@/components/lesson/live/live-words";
import type { Attempt } from "@/lib/learning/attempts";
import { figuresOf } from "@/lib/learning/figures";
import { goAndSee, reasonToVisit } from "@/lib/learning/lesson/go-and-see";
import { mostMissed } from "@/lib/learning/lesson/missed-facts";
import { nextSteps } from "@/lib/learning/lesson/next-steps";
import { sumTotals } from "@/lib/learning/totals";
import type { Operator } from "@/lib/maths/operators";

/** "7 * 8 54" is a wrong first try. */
function step(text: string, more = {}): Attempt {
  const [left, operator, right, answer] = text.split(" ") as [string, Operator, string, string];
  const sum = { left, operator, right, answer };
  return { kind: "step", outcome: "wrong", helped: false, firstTry: true, deal: 1, ...sum, ...more };
}
function target(value: number, more = {}): Attempt {
  const rest = { cards: [], solution: null, wrongSolutions: [], hints: 0, stolen: false };
  return { kind: "target", outcome: "unreached", helped: false, deal: 1, target: value, ...rest, ...more };
}
const seen = (attempts: Attempt[], quietMs = 0, pupilId = "a") => ({
  pupilId,
  quietMs,
  attempts: attempts.map((attempt) => ({ matchId: "m", attempt })),
});
function said(attempts: Attempt[], quietMs = 0) {
  const reason = reasonToVisit(seen(attempts, quietMs));
  return reason && reasonWords(reason).replaceAll("\u00a0", " ");
}
const MISSED = { outcome: "missed" };

test("Go and see: the same wrong fact twice, whichever way round", () => {
  expect(said([step("7 * 8 54"), step("7 * 8 54")])).toBe("said 7 × 8 = 54 twice.");
  expect(said([step("7 * 8 54"), step("6 + 7 12"), step("8 * 7 63")])).toBe("missed 8 × 7 twice, saying 54 and 63.");
  expect(said([step("7 * 8 54"), step("56 / 7 9")])).toBeNull();
  expect(said([step("70 * 8 54"), step("90 * 3 54")])).toBeNull();
  expect(said([step("7 * 8 54"), step("7 * 8 56", { outcome: "right" })])).toBeNull();
  expect(said([step("7 * 8 ?"), step("7 * 8 ?")])).toBeNull();
});

test("Go and see: guessing is three wrong calls, tapped or typed, and three other slips are not", () => {
  const calls = [step("7 * 8 84"), step("7 * 8 84")];
  expect(said([...calls, target(84, { wrongSolutions: ["7 + 8"] })])).toMatch(/guessing, with 3 wrong calls/);
  expect(said([step("7 * 8 84"), step("9 + 3 84"), target(84)])).toBeNull();
  expect(said([step("7 * 8 54"), step("9 + 3 11"), step("6 * 6 35"), target(84)])).toBeNull();
});

test("Go and see: passing on two easy targets, and two quiet minutes", () => {
  expect(said([target(24, MISSED), target(36), target(48, MISSED)])).toMatch(/^passed on 2 targets .* 48\.$/);
  expect(said([target(24, MISSED), target(36)], 119_999)).toBeNull();
  expect(said([], 120_000)).toBe("has not answered anything for 2 minutes.");
});

test("Go and see names at most three, the most teachable first", () => {
  const named = goAndSee([
    seen([], 130_000, "quiet"),
    seen([], 0, "fine"),
    seen([], 300_000, "quieter"),
    seen([target(24, MISSED), target(48, MISSED)], 0, "passing"),
    seen([step("7 * 8 54"), step("7 * 8 54")], 0, "fact"),
  ]);
  expect(named.map(({ pupilId }) => pupilId)).toEqual(["fact", "passing", "quieter"]);
});

test("the three facts missed most count first tries made alone, and keep the answers given", () => {
  const by = (pupilId: string, attempt: Attempt, paired = false) => ({ pupilId, attempt, paired });
  const missed = mostMissed([
    ...["6 * 9 56", "6 * 9 56", "3 + 4 8", "15 - 7 9"].map((text) => by("a", step(text))),
    by("a", step("8 * 7 63")),
    by("b", step("7 * 8 54")),
    by("c", step("7 * 8 54")),
    by("d", step("7 * 8 56", { outcome: "right" })),
    by("d", step("3 + 4 7", { outcome: "right" })),
    by("b", step("3 + 4 6", { firstTry: false })),
    by("b", step("3 + 4 6", { helped: true })),
    by("b", step("3 + 4 6"), true),
  ]);
  expect(missed).toMatchObject([
    { misses: 3, tries: 4, pupilIds: ["a", "b", "c"], answers: [{ answer: "54", times: 2 }, { answer: "63" }] },
    { misses: 2, sum: { left: 6, right: 9 } },
    { misses: 1, sum: { left: 15, right: 7 } },
  ]);
  const pupil = (id: string, firstTriesRight: number, firstTries: number) => ({
    id,
    figures: figuresOf({
      ...sumTotals([]),
      attempts: firstTries,
      practisedMs: firstTries,
      firstTries,
      firstTriesRight,
    }),
  });
  expect(nextSteps([pupil("a", 5, 10), pupil("b", 20, 20), pupil("c", 0, 0), pupil("d", 1, 9)], missed)).toEqual([
    { kind: "talk", sum: { left: 7, operator: "*", right: 8 }, pupils: 3 },
    { kind: "warmUp" },
    { kind: "support", pupilIds: ["a"] },
    { kind: "stretch", pupilIds: ["b"] },
    { kind: "silent", pupilIds: ["c"] },
  ]);
  expect(nextSteps([pupil("a", 8, 10)], [])).toEqual([{ kind: "carryOn" }]);
});

test("a fact that one pupil missed is no talk for the class, and one that nobody missed is not listed", () => {
  const attempts = ["7 * 8 54", "7 * 8 63", "8 * 7 54", "25 * 4 75"].map((text) => step(text));
  const work = [...attempts, step("3 + 4 7", { outcome: "right" })].map((attempt) => ({
    pupilId: "a",
    paired: false,
    attempt,
  }));
  const missed = mostMissed(work);
  expect(missed).toMatchObject([{ pupilIds: ["a"], answers: [{ times: 1 }, { times: 1 }, { times: 1 }] }]);
  expect(nextSteps([], missed)).toEqual([{ kind: "warmUp" }]);
});

test("support is advised under 60% right first time, and stretch from 95%", () => {
  const pupils = [59, 60, 94, 95].map((firstTriesRight) => ({
    id: String(firstTriesRight),
    figures: figuresOf({ ...sumTotals([]), attempts: 100, practisedMs: 1, firstTries: 100, firstTriesRight }),
  }));
  expect(nextSteps(pupils, [])).toEqual([
    { kind: "support", pupilIds: ["59"] },
    { kind: "stretch", pupilIds: ["95"] },
  ]);
});

test("the chooser submits only options that apply and differ from the level's own", () => {
  expect(sessionOffers().map(({ game }) => game)).not.toContain("get-it-early");
  const picked = { variant: "reverse", steal: true, wins: 5, hints: true };
  expect(changedOptions(offerOf("get-it"), null, picked)).toEqual({ variant: "reverse", hints: true });
  const hunt = offerOf("number-hunt");
  expect([null, "white", "gold"].map((level) => defaultOf(hunt, level as null, "caps"))).toEqual([undefined, 6, 8]);
  expect(changedOptions(hunt, "gold", { caps: 8 })).toEqual({});
  expect(changedOptions(hunt, null, { caps: 8 })).toEqual({ caps: 8 });
});
