import type { FactStatus } from "../fact-status";
import { shareOf, sumShares, type Share } from "../figures";
import { SKILLS, type Skill } from "../skills";

export interface SkillTries {
  skill: string;
  tries: number;
  triesRight: number;
}

/** Right first time, skill by skill. */
export type SkillShares = Record<Skill, Share>;

export const SECURE_PERCENT = 90;
export const TRICKY_BELOW_PERCENT = 70;

/** The school year of each skill's first code: England's if it has one, and otherwise the Common Core's. */
const EXPECTED_BY_YEAR: Partial<Record<Skill, number>> = {
  within10: 1,
  within20: 3,
  tables2: 3,
  tables3: 3,
  tables12: 4,
  brackets: 6,
};

export function skillSharesOf(rows: readonly SkillTries[]): SkillShares {
  const shareIn = (skill: Skill): Share =>
    sumShares(rows.filter((row) => row.skill === skill).map(({ triesRight, tries }) => shareOf(triesRight, tries)));
  return Object.fromEntries(SKILLS.map((skill) => [skill, shareIn(skill)])) as SkillShares;
}

/** A skill is described in the same words as a fact. With too few tries for a share it is "not met". */
export function skillStatus({ percent }: Share): FactStatus {
  if (percent === null) return "notMet";
  if (percent >= SECURE_PERCENT) return "secure";
  return percent < TRICKY_BELOW_PERCENT ? "tricky" : "gettingThere";
}

export function isExpected(skill: Skill, yearGroup: number | null): boolean {
  return yearGroup !== null && yearGroup >= (EXPECTED_BY_YEAR[skill] ?? Infinity);
}
