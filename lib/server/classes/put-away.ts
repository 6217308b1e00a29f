import { DAY_MS } from "@/lib/learning/durations";
import { DAYS_TO_UNDO_DELETING } from "@/lib/roster/limits";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { db, type Transaction } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/db/generated/client";
import { Problem } from "@/lib/server/problem";
import { classChanged, pupilChanged } from "@/lib/server/signals";
import { keptBy, NO_SUCH_CLASS, taughtBy } from "./access";
import { byName } from "./order";

export const UNDO_MS = DAYS_TO_UNDO_DELETING * DAY_MS;

export interface PutAwayClass {
  id: string;
  name: string;
  pupils: number;
  /** Days until it is purged; null if it is only archived. */
  daysLeft: number | null;
}

export async function checkNoLesson(tx: Transaction, classId: string): Promise<void> {
  if ((await tx.session.count({ where: { classId, kind: "live", endedAt: null } })) === 0) return;
  throw new Problem("conflict", "This class is in a lesson. End the lesson first.");
}

function putAwayBy(teacher: TeacherActor, now: number): Prisma.ClassWhereInput {
  const undoable = { deletedAt: { gt: new Date(now - UNDO_MS) } };
  return { ...keptBy(teacher), OR: [undoable, { deletedAt: null, archivedAt: { not: null } }] };
}

async function mark(
  classId: string,
  where: Prisma.ClassWhereInput,
  data: Prisma.ClassUpdateManyMutationInput,
): Promise<void> {
  const enrolments = await db().$transaction(async (tx) => {
    const { count } = await tx.class.updateMany({ where: { id: classId, ...where }, data });
    if (count === 0) throw new Problem("notFound", NO_SUCH_CLASS);
    await checkNoLesson(tx, classId);
    return tx.enrolment.findMany({ where: { classId, removedAt: null }, select: { pupilId: true } });
  });
  classChanged(classId);
  // Open sockets check their sign-in again.
  for (const { pupilId } of enrolments) pupilChanged(pupilId);
}

export function archiveClass(teacher: TeacherActor, classId: string): Promise<void> {
  return mark(classId, taughtBy(teacher), { archivedAt: new Date() });
}

/** An archived class can be deleted too. */
export function deleteClass(teacher: TeacherActor, classId: string, now: number = Date.now()): Promise<void> {
  return mark(classId, { ...keptBy(teacher), deletedAt: null }, { deletedAt: new Date(now) });
}

export function bringBackClass(teacher: TeacherActor, classId: string, now: number = Date.now()): Promise<void> {
  return mark(classId, putAwayBy(teacher, now), { archivedAt: null, deletedAt: null });
}

export async function putAwayClassesOf(teacher: TeacherActor, now: number = Date.now()): Promise<PutAwayClass[]> {
  const rows = await db().class.findMany({
    where: putAwayBy(teacher, now),
    include: { _count: { select: { enrolments: { where: { removedAt: null } } } } },
  });
  return rows.sort(byName).map(({ id, name, deletedAt, _count }) => ({
    id,
    name,
    pupils: _count.enrolments,
    daysLeft: deletedAt && Math.ceil((deletedAt.getTime() + UNDO_MS - now) / DAY_MS),
  }));
}
