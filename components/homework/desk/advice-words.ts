import { LEVEL_NAMES } from "@/components/people/level-words";
import { writeShare } from "@/components/reports/figure-words";
import type { Share } from "@/lib/learning/figures";
import { SHAKY } from "@/lib/learning/level-advice";
import type { Level } from "@/lib/learning/levels";
import type { PupilAdvice } from "@/lib/server/homework/advice";

function isFew({ percent }: Share): boolean {
  return percent !== null && percent < SHAKY;
}

export function adviceHeadline({ advice, level, suggested }: PupilAdvice): string {
  return advice === "ready" && suggested
    ? `looks ready for ${LEVEL_NAMES[suggested]}`
    : `is struggling ${level === "early" ? "as an early learner" : `at ${LEVEL_NAMES[level]}`}`;
}

function reasonOf({ advice, level, lately: { rightFirstTime, targetsMade } }: PupilAdvice): string {
  const sums = `${writeShare(rightFirstTime)} of sums were right first time`;
  const targets = `${writeShare(targetsMade)} of targets were made unaided`;
  if (advice === "ready") return `In the last fortnight ${sums}${targetsMade.whole > 0 ? `, and ${targets}` : ""}.`;
  if (isFew(rightFirstTime)) return `In the last fortnight only ${sums}.`;
  if (isFew(targetsMade)) return `In the last fortnight only ${targets}.`;
  // Practice holds the shares level, so they would hide the reason.
  return `In the last fortnight ${sums}, on puzzles that Practice has eased to well below those usual at ${LEVEL_NAMES[level]}.`;
}

const GENTLER: Partial<Record<Level, string>> = {
  early: " A smaller deck or fewer operations may help: see Pupils.",
  white: " Smaller targets or fewer operations are a gentler step: see Pupils.",
};

export function adviceReason(pupil: PupilAdvice): string {
  return reasonOf(pupil) + ((pupil.advice === "struggling" && GENTLER[pupil.level]) || "");
}
