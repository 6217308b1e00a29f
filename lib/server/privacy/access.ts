import type { TeacherActor } from "@/lib/server/auth/actor";
import { keptBy } from "@/lib/server/classes/access";
import { byName } from "@/lib/server/classes/order";
import { db, type Transaction } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/db/generated/client";
import { soughtIdSchema } from "@/lib/server/id";
import { Problem } from "@/lib/server/problem";

export interface RecordClass {
  id: string;
  name: string;
  standing: "in use" | "archived" | "deleted";
}

export interface RecordHolder {
  id: string;
  name: string;
  avatar: string;
  /** Those of their classes that the teacher may know of. */
  classes: (RecordClass & { removed: boolean })[];
  /** A whole record spans every class, so it is for a teacher of them all, or for an administrator. */
  isWhollyTheirs: boolean;
}

function classesOf(teacher: TeacherActor): Prisma.ClassWhereInput {
  return teacher.isAdmin ? {} : keptBy(teacher);
}

function recordClass(row: { id: string; name: string; archivedAt: Date | null; deletedAt: Date | null }): RecordClass {
  return { id: row.id, name: row.name, standing: row.deletedAt ? "deleted" : row.archivedAt ? "archived" : "in use" };
}

/** Archived and deleted classes too: a family may ask after their child has left. */
export async function recordClasses(teacher: TeacherActor): Promise<RecordClass[]> {
  return (await db().class.findMany({ where: classesOf(teacher) })).map(recordClass).sort(byName);
}

export async function pupilsWithRecords(
  teacher: TeacherActor,
  classId: string,
): Promise<{ id: string; name: string; avatar: string; removed: boolean }[]> {
  const enrolments = await db().enrolment.findMany({
    where: { classId: soughtIdSchema.parse(classId), class: classesOf(teacher) },
    select: { removedAt: true, pupil: { select: { id: true, name: true, avatar: true } } },
  });
  return enrolments.map(({ pupil, removedAt }) => ({ ...pupil, removed: removedAt !== null })).sort(byName);
}

export async function recordHolder(
  teacher: TeacherActor,
  pupilId: string,
  tx: Transaction = db(),
): Promise<RecordHolder> {
  const known = { class: classesOf(teacher) };
  const pupil = await tx.pupil.findFirst({
    where: { id: soughtIdSchema.parse(pupilId), enrolments: { some: known } },
    include: { enrolments: { where: known, include: { class: true } }, _count: { select: { enrolments: true } } },
  });
  if (!pupil) throw new Problem("notFound", "That pupil is not in a class of yours, or has been erased already.");
  const { id, name, avatar, enrolments, _count: all } = pupil;
  const classes = enrolments.map((row) => ({ ...recordClass(row.class), removed: row.removedAt !== null }));
  return { id, name, avatar, classes: classes.sort(byName), isWhollyTheirs: enrolments.length === all.enrolments };
}

export async function wholeRecordHolder(tx: Transaction, teacher: TeacherActor, id: string): Promise<RecordHolder> {
  const holder = await recordHolder(teacher, id, tx);
  if (holder.isWhollyTheirs) return holder;
  throw new Problem("forbidden", "They are also in a class that you do not teach. Ask an administrator.");
}
