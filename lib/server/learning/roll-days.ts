import { skillTried } from "@/lib/learning/skill-tried";
import type { Skill } from "@/lib/learning/skills";
import { COUNTS, sumTotals, totalsOf, type Totals } from "@/lib/learning/totals";
import type { Transaction } from "@/lib/server/db/client";
import { upserter } from "./bulk";
import type { DatedAttempt } from "./stored";

const KEYS = ["classId", "day", "pupilId", "game", "mode", "level"] as const;

type Key = Pick<DatedAttempt, (typeof KEYS)[number]>;

const addToDays = upserter("DayTotal", KEYS, COUNTS, "add");
const addToSkills = upserter("SkillTotal", [...KEYS, "skill"], ["tries", "triesRight"], "add");

export async function rollDays(tx: Transaction, attempts: readonly DatedAttempt[]): Promise<void> {
  const days = new Map<string, Key & Totals>();
  const skills = new Map<string, Key & { skill: Skill; tries: number; triesRight: number }>();
  for (const { attempt, practisedMs, paired, classId, day, pupilId, game, mode, level } of attempts) {
    const key = { classId, day, pupilId, game, mode, level };
    const name = KEYS.map((column) => key[column]).join("\n");
    const [before, added] = [days.get(name), totalsOf(attempt, practisedMs, paired)];
    days.set(name, Object.assign(before ? sumTotals([before, added]) : added, key));

    const tried = paired ? null : skillTried(attempt);
    if (!tried) continue;
    const skillName = `${name}\n${tried.skill}`;
    const row = skills.get(skillName) ?? { skill: tried.skill, tries: 0, triesRight: 0, ...key };
    skills.set(skillName, { ...row, tries: row.tries + 1, triesRight: row.triesRight + Number(tried.right) });
  }
  await addToDays(tx, [...days.values()]);
  await addToSkills(tx, [...skills.values()]);
}
