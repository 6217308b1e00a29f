import { expect, test } from "vitest";
import { skillTried } from "@/lib/learning/skill-tried";
import { step, target } from "@/tests/support/attempts";

const BRACKETED = { target: 35, cards: [3, 4, 5] };

test("a target that needs brackets counts for that skill when made, and against it when missed", () => {
  expect(skillTried(target("made", { ...BRACKETED, solution: "(3 + 4) × 5" }))).toEqual({
    skill: "brackets",
    right: true,
  });
  expect(skillTried(target("missed", BRACKETED))).toEqual({ skill: "brackets", right: false });
});

test("a target that was not reached, or that needs no brackets, says nothing of them", () => {
  expect(skillTried(target("unreached", BRACKETED))).toBeNull();
  expect(skillTried(target("missed", { target: 56, cards: [7, 8, 3] }))).toBeNull();
});

test("a wrong expression on the way counts against brackets, though the target was made", () => {
  const made = target("made", { ...BRACKETED, solution: "(3 + 4) × 5", wrongSolutions: ["3 + 4 × 5"] });
  expect(skillTried(made)).toEqual({ skill: "brackets", right: false });
});

test("a step counts for its skill only as an unaided first try", () => {
  const steps = [step("right"), step("wrong"), step("right", { helped: true }), step("right", { firstTry: false })];
  expect(steps.map(skillTried)).toEqual([
    { skill: "tables3", right: true },
    { skill: "tables3", right: false },
    null,
    null,
  ]);
});
