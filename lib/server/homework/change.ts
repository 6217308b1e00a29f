import { z } from "zod";
import { progressToward } from "@/lib/homework/goal";
import { MOST_DAYS_OPEN } from "@/lib/homework/limits";
import type { Task } from "@/lib/homework/task";
import { clockAt, daysBetween, daysLater, momentOf } from "@/lib/homework/times";
import { dayOf } from "@/lib/learning/calendar";
import { MAX_PUPILS } from "@/lib/roster/limits";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { db, type Transaction } from "@/lib/server/db/client";
import { idSchema } from "@/lib/server/id";
import type { Batch } from "@/lib/server/matches/batch";
import { changeMatches, saveAll } from "@/lib/server/matches/change";
import { Problem } from "@/lib/server/problem";
import { finishMatches } from "@/lib/server/sessions/seat";
import { classChanged } from "@/lib/server/signals";
import { keep, loadAudience } from "./audience";
import { rowFor, tallyIn, taskOf, WITH_SESSION, type HomeworkRow } from "./rows";
import { changedHomeworkSchema, daySchema, spanIn, taskIn, timeSchema, whichSchema } from "./schemas";
import { checkInClass, columnsOf } from "./set";

function changeWeeks(
  teacher: TeacherActor,
  { sessionId, later }: z.infer<typeof whichSchema>,
  change: (batch: Batch, week: HomeworkRow, first: HomeworkRow) => Promise<void>,
): Promise<void> {
  return changeMatches(async (batch) => {
    const first = await rowFor(batch.tx, teacher, sessionId);
    const where = { seriesId: first.seriesId, session: { startedAt: { gt: first.session.startedAt } } };
    const rest = later ? await batch.tx.homework.findMany({ where, include: WITH_SESSION }) : [];
    for (const week of [first, ...rest]) await change(batch, week, first);
    batch.afterCommit(() => classChanged(first.session.classId));
  });
}

/** What is under way is ended and kept, so that the next match is of the homework as it now is. */
async function clearTables(batch: Batch, sessionId: string): Promise<void> {
  await finishMatches(batch, sessionId);
  await saveAll(batch);
  await batch.tx.assignment.updateMany({ where: { sessionId }, data: { matchId: null } });
}

function playOf({ game, level, options, focus, bot }: Task): string {
  return JSON.stringify([game, level, options, focus, bot]);
}

/** A pupil who is left out is excused if there is work to keep, and otherwise forgotten. */
async function choosePupils(tx: Transaction, { sessionId, session }: HomeworkRow, pupilIds: string[]): Promise<void> {
  await checkInClass(tx, session.classId, pupilIds);
  const others = { sessionId, pupilId: { notIn: pupilIds } };
  await tx.assignment.deleteMany({ where: { ...others, startedAt: null, onPaper: false, matchId: null } });
  await tx.assignment.updateMany({ where: others, data: { excused: true } });
  for (const pupilId of pupilIds) await keep(tx, sessionId, pupilId, {});
}

/** A smaller goal may already have been met. It was then met by the pupil's last attempt, and is late only if that was. */
async function settle(tx: Transaction, { sessionId, session }: HomeworkRow, task: Task, now: number): Promise<void> {
  const today = dayOf(now, session.class.timeZone);
  const begun = await tx.assignment.findMany({ where: { sessionId, doneAt: null, startedAt: { not: null } } });
  for (const assignment of begun) {
    if (!progressToward(task.goal, task.game, tallyIn(assignment), today).met) continue;
    const { pupilId } = assignment;
    const where = { sessionId, pupilId, outcome: { not: "unreached" } };
    const { _max } = await tx.attempt.aggregate({ where, _max: { at: true } });
    await keep(tx, sessionId, pupilId, { doneAt: _max.at ?? assignment.startedAt });
  }
}

/** Later weeks take the same task, and keep their distance in weeks from this one. No work is lost or undone. */
export async function changeHomework(teacher: TeacherActor, details: unknown): Promise<void> {
  const given = changedHomeworkSchema.parse(details);
  const task = taskIn(given);
  await changeWeeks(teacher, given, async (batch, week, first) => {
    const { tx, wall } = batch;
    const { sessionId } = week;
    const { timeZone } = week.session.class;
    const startOf = ({ session }: HomeworkRow): string => dayOf(session.startedAt.getTime(), timeZone);
    const weeksOn = Math.round(daysBetween(startOf(first), startOf(week)) / 7);
    if (playOf(task) !== playOf(taskOf(week))) await clearTables(batch, sessionId);
    const { session, homework } = columnsOf(task, daysLater(spanIn(given), 7 * weeksOn), timeZone);
    await tx.session.update({ where: { id: sessionId }, data: session });
    await tx.homework.update({ where: { sessionId }, data: { ...homework, everyone: given.pupilIds === null } });
    if (given.pupilIds) await choosePupils(tx, week, given.pupilIds);
    await settle(tx, week, task, wall);
  });
}

/** Withdrawn homework leaves the pupils' pages and keeps all its work, so it can be put back. */
export async function setWithdrawn(teacher: TeacherActor, details: unknown): Promise<void> {
  const { withdrawn, ...which } = whichSchema.extend({ withdrawn: z.boolean() }).parse(details);
  await changeWeeks(teacher, which, async ({ tx, wall }, { sessionId }) => {
    await tx.homework.update({ where: { sessionId }, data: { withdrawnAt: withdrawn ? new Date(wall) : null } });
  });
}

const markSchema = z.object({
  sessionId: idSchema,
  pupilIds: z.array(idSchema).min(1, "Choose at least one pupil.").max(MAX_PUPILS),
  excused: z.boolean().optional(),
  onPaper: z.boolean().optional(),
  /** Null takes an extension back. */
  extendTo: z.object({ day: daySchema, time: timeSchema }).nullable().optional(),
});

function extension(row: HomeworkRow, to: z.infer<typeof markSchema>["extendTo"]): Date | null {
  if (!to) return null;
  const { timeZone } = row.session.class;
  const at = new Date(momentOf(to, timeZone));
  if (at <= row.dueAt) throw new Problem("invalid", "Choose a time after the class’s own due time.");
  if (daysBetween(clockAt(row.dueAt.getTime(), timeZone).day, to.day) > MOST_DAYS_OPEN) {
    throw new Problem("invalid", `An extension can be ${MOST_DAYS_OPEN} days at most.`);
  }
  return at;
}

/** Excuses, ticks as done on paper or gives longer, or takes any of those back. */
export async function markPupils(teacher: TeacherActor, details: unknown): Promise<void> {
  const { sessionId, pupilIds, excused, onPaper, extendTo } = markSchema.parse(details);
  const classId = await db().$transaction(async (tx) => {
    const row = await rowFor(tx, teacher, sessionId);
    const audience = (await loadAudience(tx, row)).map(({ pupil }) => pupil.id);
    if (!pupilIds.every((id) => audience.includes(id))) throw new Problem("notFound", "That pupil was not set this.");
    const change = {
      ...(excused !== undefined && { excused }),
      ...(onPaper !== undefined && { onPaper }),
      ...(extendTo !== undefined && { extendedTo: extension(row, extendTo) }),
    };
    for (const pupilId of pupilIds) await keep(tx, sessionId, pupilId, change);
    return row.session.classId;
  });
  classChanged(classId);
}
