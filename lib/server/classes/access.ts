import type { TeacherActor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import type { Class, Prisma } from "@/lib/server/db/generated/client";
import { Problem } from "@/lib/server/problem";

/** Neither archived nor deleted. Whatever lists a class, or lets someone into one, must ask for this. */
export const IN_USE = { archivedAt: null, deletedAt: null } satisfies Prisma.ClassWhereInput;

/** A pupil's place in a class, for as long as it lets them in. */
export const ADMITTED = { removedAt: null, class: IN_USE } satisfies Prisma.EnrolmentWhereInput;

/** The teacher's classes, with those that they have archived or deleted. */
export function keptBy(teacher: TeacherActor): Prisma.ClassWhereInput {
  return { teachings: { some: { teacherId: teacher.id } } };
}

/** The classes that this teacher may see. The administrator is no exception. */
export function taughtBy(teacher: TeacherActor): Prisma.ClassWhereInput {
  return { ...keptBy(teacher), ...IN_USE };
}

export const NO_SUCH_CLASS = "That class is not one of yours, or has been archived or deleted.";

export async function classOf(teacher: TeacherActor, classId: string): Promise<Class> {
  const found = await db().class.findFirst({ where: { id: classId, ...taughtBy(teacher) } });
  if (!found) throw new Problem("notFound", NO_SUCH_CLASS);
  return found;
}
