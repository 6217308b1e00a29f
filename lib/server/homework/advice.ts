import { z } from "zod";
import { addDays, dayOf } from "@/lib/learning/calendar";
import { DAY_MS } from "@/lib/learning/durations";
import { nextStepUp } from "@/lib/learning/early-stage";
import { figuresOf, type Figures } from "@/lib/learning/figures";
import { levelAdvice, type LevelAdvice } from "@/lib/learning/level-advice";
import { LEVELS, type Level } from "@/lib/learning/levels";
import { sumTotals } from "@/lib/learning/totals";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { classOf } from "@/lib/server/classes/access";
import { profileOf } from "@/lib/server/classes/profile";
import { db } from "@/lib/server/db/client";
import { idSchema } from "@/lib/server/id";
import { standingsOf } from "@/lib/server/learning/stored";
import { Problem } from "@/lib/server/problem";
import { membersOf } from "./audience";
import type { Named } from "./lists";

/** How far back the advice looks, and so how long it takes for a decision to have all new work behind it. */
const DAYS = 14;

export interface PupilAdvice extends Named {
  advice: LevelAdvice;
  level: Level;
  /** Null for an early learner who is struggling: there is no level below. */
  suggested: Level | null;
  lately: Figures;
}

/** Who is ready for the next level, and who is struggling at theirs, less those whom the teacher has lately left. */
export async function adviceFor(
  teacher: TeacherActor,
  classId: string,
  now: number = Date.now(),
): Promise<PupilAdvice[]> {
  const { timeZone } = await classOf(teacher, classId);
  const members = await membersOf(db(), classId);
  const ids = members.map(({ id }) => id);
  const days = await db().dayTotal.findMany({ where: { classId, day: { gt: addDays(dayOf(now, timeZone), -DAYS) } } });
  const standings = await standingsOf(db(), ids);
  const left = await db().levelLeft.findMany({ where: { pupilId: { in: ids }, until: { gt: new Date(now) } } });
  return members.flatMap((member) => {
    const { id, displayName, avatar } = member;
    const profile = profileOf(member);
    const { level } = profile;
    const lately = figuresOf(sumTotals(days.filter((day) => day.pupilId === id && day.level === level)));
    const advice = levelAdvice(level, standings.get(id) ?? { rating: null, deals: 0 }, lately);
    if (!advice || left.some((row) => row.pupilId === id && row.level === level && row.advice === advice)) return [];
    // An early learner has smaller steps to take first: see `readyToMoveOn`.
    if (advice === "ready" && level === "early" && nextStepUp(profile) !== null) return [];
    const suggested = LEVELS[LEVELS.indexOf(level) + (advice === "ready" ? 1 : -1)] ?? null;
    return [{ id, displayName, avatar, advice, level, suggested, lately }];
  });
}

const leaveSchema = z.object({ classId: idSchema, pupilId: idSchema, advice: z.enum(["ready", "struggling"]) });

/** The teacher keeps the pupil where they are, and is not given the same advice for a fortnight. */
export async function leaveLevel(teacher: TeacherActor, details: unknown, now: number = Date.now()): Promise<void> {
  const { classId, pupilId, advice } = leaveSchema.parse(details);
  await classOf(teacher, classId);
  const pupil = await db().pupil.findFirst({
    where: { id: pupilId, enrolments: { some: { classId, removedAt: null } } },
  });
  if (!pupil) throw new Problem("notFound", "That pupil is not in this class any more.");
  const data = { level: pupil.level, advice, until: new Date(now + DAYS * DAY_MS) };
  await db().levelLeft.upsert({ where: { pupilId }, create: { pupilId, ...data }, update: data });
}
