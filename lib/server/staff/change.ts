import type { TeacherActor } from "@/lib/server/auth/actor";
import { standingOf } from "@/lib/server/auth/passwords";
import { db, type Transaction } from "@/lib/server/db/client";
import type { Teacher } from "@/lib/server/db/generated/client";
import { soughtIdSchema } from "@/lib/server/id";
import { Problem } from "@/lib/server/problem";

export const ONLY_ADMINS = "Only an administrator can manage the staff.";

/** Transactions run one at a time on both databases, so two teachers who remove each other at once do not both go. */
export function changeStaff<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
  return db().$transaction(work);
}

/** The administrator is read again, since they may have been removed or reset while their request waited. */
export function changeAsAdmin<Result>(
  admin: TeacherActor,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return changeStaff(async (tx) => {
    const row = await tx.teacher.findFirst({ where: { id: admin.id, isAdmin: true } });
    if (!row || standingOf(row.passwordHash) !== "active") throw new Problem("forbidden", ONLY_ADMINS);
    return work(tx);
  });
}

export async function teacherById(tx: Transaction, teacherId: string): Promise<Teacher> {
  const teacher = await tx.teacher.findUnique({ where: { id: soughtIdSchema.parse(teacherId) } });
  if (!teacher) throw new Problem("notFound", "That teacher is no longer on the staff. Reload the page.");
  return teacher;
}

/** An administrator changes only other people, so the school always has one who can sign in. */
export function changeColleague<Result>(
  admin: TeacherActor,
  teacherId: string,
  work: (tx: Transaction, colleague: Teacher) => Promise<Result>,
): Promise<Result> {
  return changeAsAdmin(admin, async (tx) => {
    if (teacherId === admin.id)
      throw new Problem("conflict", "Only another administrator can do this to your account.");
    return work(tx, await teacherById(tx, teacherId));
  });
}
