import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { ADMITTED, taughtBy } from "@/lib/server/classes/access";
import { db } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/db/generated/client";
import { soughtIdSchema } from "@/lib/server/id";
import { Problem } from "@/lib/server/problem";

export const WITH_CHILD = { enrolment: { include: { pupil: true, class: true } } } satisfies Prisma.FamilyInclude;
export const STILL_ENROLLED = { enrolment: ADMITTED } satisfies Prisma.FamilyWhereInput;

/** Whoever holds one of these has been let in: by the link, or as the class's teacher. */
export type Family = Prisma.FamilyGetPayload<{ include: typeof WITH_CHILD }>;

export const childSchema = z.object({ classId: soughtIdSchema, pupilId: soughtIdSchema });
export type Child = z.infer<typeof childSchema>;

/** Anything that is not shaped like a token becomes one that matches nothing. */
export const tokenSchema = z
  .string()
  .regex(/^[0-9a-f]{32}$/)
  .catch("");

/** 128 random bits, in hex so that no chat app takes its last character for punctuation. */
export function newToken(): string {
  return randomBytes(16).toString("hex");
}

export function pathOf(token: string): string {
  return `/family/${token}`;
}

export function keyOf({ classId, pupilId }: Child): { classId_pupilId: Child } {
  return { classId_pupilId: { classId, pupilId } };
}

/** A link that never was, a withdrawn one, a removed pupil's and an archived class's all get the same answer. */
export async function familyByLink(token: unknown): Promise<Family> {
  const where = { token: tokenSchema.parse(token), ...STILL_ENROLLED };
  const family = await db().family.findFirst({ where, include: WITH_CHILD });
  if (!family) throw new Problem("notFound", "This link no longer works. Ask the teacher for a new one.");
  return family;
}

/** The families of a class's present pupils, or of one. Each is given its link when it is first asked for. */
export async function familiesOf(teacher: TeacherActor, classId: string, pupilId?: string): Promise<Family[]> {
  const enrolment = { classId, ...(pupilId !== undefined && { pupilId }), removedAt: null, class: taughtBy(teacher) };
  for (const child of await db().enrolment.findMany({ where: { ...enrolment, family: null } })) {
    const create = { classId, pupilId: child.pupilId, token: newToken() };
    // With something to update, Prisma leaves this to the database, where two at once cannot collide.
    await db().family.upsert({ where: keyOf(child), create, update: { classId } });
  }
  return db().family.findMany({ where: { enrolment }, include: WITH_CHILD });
}

export async function familyOf(teacher: TeacherActor, child: unknown): Promise<Family> {
  const { classId, pupilId } = childSchema.parse(child);
  const [family] = await familiesOf(teacher, classId, pupilId);
  if (!family) throw new Problem("notFound", "That pupil is not in this class.");
  return family;
}

export function timeZoneOf(family: Family): string {
  return family.enrolment.class.timeZone;
}
