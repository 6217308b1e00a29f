import { setImmediate as letOthersRun } from "node:timers/promises";
import { TZDate } from "@date-fns/tz";
import { startOfDay, subMonths } from "date-fns";
import { z } from "zod";
import { dayOf, type Day } from "@/lib/learning/calendar";
import { MATCH_MODES } from "@/lib/live/modes";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/db/generated/client";
import { Problem } from "@/lib/server/problem";
import { THE_SCHOOL, writeSchool } from "@/lib/server/school/row";
import { eraseIf } from "./erase";
import { among, deleteAttempts, deleteDayTotals, inSteps, MATCHES_A_STEP } from "./steps";

/** In months. */
export const PERIODS = [3, 6, 12, 24, 36, 60, 84];

/** "" is no limit. */
export const periodSchema = z
  .enum(["", ...PERIODS.map(String)], "Choose one of the periods in the list.")
  .transform((months) => (months === "" ? null : Number(months)));

/** What a period would delete today. */
export interface Overdue {
  before: Day;
  answers: number;
  lessons: number;
  homework: number;
  notes: number;
  leavers: number;
}

/** A class's records go a whole day at a time, by its own clock, so that a day's totals and attempts go together. */
interface Cutoff {
  classId: string;
  day: Day;
  at: Date;
}

function startOfPeriod(months: number, now: number, timeZone: string = "UTC"): Date {
  return new Date(startOfDay(subMonths(new TZDate(now, timeZone), months)).getTime());
}

async function cutoffs(months: number, now: number): Promise<Cutoff[]> {
  return (await db().class.findMany({ select: { id: true, timeZone: true } })).map(({ id, timeZone }) => {
    const at = startOfPeriod(months, now, timeZone);
    return { classId: id, at, day: dayOf(at.getTime(), timeZone) };
  });
}

const oldAttempts = ({ classId, at }: Cutoff): Prisma.AttemptWhereInput => ({ classId, at: { lt: at } });
const oldLessons = ({ classId, at }: Cutoff): Prisma.SessionWhereInput => ({
  ...{ classId, kind: "live" },
  endedAt: { lt: at },
});
const oldHomework = ({ classId, at }: Cutoff): Prisma.SessionWhereInput => ({
  classId,
  homework: { dueAt: { lt: at }, assignments: { none: { extendedTo: { gte: at } } } },
});
const oldNotes = ({ classId, day }: Cutoff): Prisma.FamilyWhereInput => ({
  ...{ classId, note: { not: "" } },
  noteOn: { lt: day },
});

/** Those who, in every class of theirs, were removed or archived before then. */
function leavers(before: Date): Prisma.PupilWhereInput {
  // Each "not null" is needed: SQL finds a comparison with null neither true nor false, and `every` then passes it.
  const long = { not: null, lt: before };
  return { enrolments: { some: {}, every: { OR: [{ removedAt: long }, { class: { archivedAt: long } }] } } };
}

function requireAdmin({ isAdmin }: TeacherActor): void {
  if (!isAdmin) throw new Problem("forbidden", "Only the administrator can set how long records are kept.");
}

/** Null, as at first, keeps everything until somebody deletes it. */
export async function monthsKept(): Promise<number | null> {
  return (await db().school.findUnique({ where: THE_SCHOOL }))?.keepMonths ?? null;
}

export async function setMonthsKept(admin: TeacherActor, period: unknown): Promise<number | null> {
  requireAdmin(admin);
  const { data: keepMonths, error } = periodSchema.safeParse(period);
  if (error) throw new Problem("invalid", error.issues[0]?.message);
  await writeSchool({ keepMonths });
  return keepMonths;
}

export async function overdueUnder(admin: TeacherActor, months: number, now: number = Date.now()): Promise<Overdue> {
  requireAdmin(admin);
  const start = startOfPeriod(months, now);
  const found = { before: dayOf(start.getTime(), "UTC"), answers: 0, lessons: 0, homework: 0, notes: 0 };
  for (const cutoff of await cutoffs(months, now)) {
    found.answers += await db().attempt.count({ where: oldAttempts(cutoff) });
    found.lessons += await db().session.count({ where: oldLessons(cutoff) });
    found.homework += await db().session.count({ where: oldHomework(cutoff) });
    found.notes += await db().family.count({ where: oldNotes(cutoff) });
    await letOthersRun();
  }
  return { ...found, leavers: await db().pupil.count({ where: leavers(start) }) };
}

async function deleteOldWork(cutoff: Cutoff, signal: AbortSignal): Promise<void> {
  const { classId, day } = cutoff;
  await deleteDayTotals({ classId, day: { lt: day } }, signal);
  await deleteAttempts(oldAttempts(cutoff), signal);
  if (signal.aborted) return;
  for (const { pupilId } of await db().enrolment.findMany({ where: { classId }, select: { pupilId: true } })) {
    await db().ratingDay.deleteMany({ where: { pupilId, day: { lt: day } } });
    await letOthersRun();
  }
  await db().family.updateMany({ where: oldNotes(cutoff), data: { note: "", noteOn: null } });
}

/** Deleting a match would take its attempts too, so one that still has any waits for them. */
async function deleteOldMatches(before: Date, signal: AbortSignal): Promise<void> {
  for (const mode of MATCH_MODES) {
    const where = { mode, createdAt: { lt: before }, updatedAt: { lt: before }, attempts: { none: {} } };
    await inSteps(
      () => db().match.findMany({ where, select: { id: true }, orderBy: { createdAt: "asc" }, take: MATCHES_A_STEP }),
      (found) => db().match.deleteMany({ where: { ...where, ...among(found) } }),
      signal,
    );
  }
}

function deleteOldSessions(cutoff: Cutoff, signal: AbortSignal): Promise<void> {
  const where = { classId: cutoff.classId, OR: [oldLessons(cutoff), oldHomework(cutoff)], matches: { none: {} } };
  return inSteps(
    () => db().session.findMany({ where, select: { id: true }, orderBy: { endedAt: "asc" }, take: 5 }),
    (found) => db().session.deleteMany({ where: among(found) }),
    signal,
  );
}

/** Deletes what is older than the school's period. Cut short by `signal`, it leaves the rest to the next run. */
export async function enforceRetention(now: number, signal: AbortSignal): Promise<void> {
  const months = await monthsKept();
  if (months === null) return;
  // A first run is long, and an administrator who thinks again must be able to stop it.
  const goesOn = async (): Promise<boolean> => !signal.aborted && (await monthsKept()) === months;
  const [start, classes] = [startOfPeriod(months, now), await cutoffs(months, now)];
  for (const cutoff of classes) if (await goesOn()) await deleteOldWork(cutoff, signal);
  if (await goesOn()) await deleteOldMatches(start, signal);
  for (const cutoff of classes) if (await goesOn()) await deleteOldSessions(cutoff, signal);
  for (const { id } of await db().pupil.findMany({ where: leavers(start), select: { id: true } })) {
    if (await goesOn()) await eraseIf(id, (tx) => tx.pupil.count({ where: { id, ...leavers(start) } }));
  }
}
