import { randomBytes } from "node:crypto";
import { z } from "zod";
import { HOUR_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import { Prisma, type Teacher } from "@/lib/server/db/generated/client";
import { select } from "@/lib/server/db/sql";
import { guestsAllowed } from "@/lib/server/school/guests";
import type { Actor, GuestActor } from "./actor";
import { teacherActor } from "./teachers";

/** A pupil's sign-in ends overnight, so that tomorrow's child on a shared tablet does not play as today's. */
export const LIFETIME_MS: Record<Actor["kind"], number> = {
  teacher: 14 * 24 * HOUR_MS,
  pupil: 12 * HOUR_MS,
  guest: 24 * HOUR_MS,
};

const holder = { id: z.string(), until: z.number() };

/** What a sign-in cookie says. It holds no name, and is checked against the database each time that it is shown. */
export const passSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("teacher"), ...holder, version: z.number() }),
  z.object({
    kind: z.literal("pupil"),
    ...holder,
    version: z.number(),
    classId: z.string(),
    lessonId: z.string().optional(),
  }),
  z.object({ kind: z.literal("guest"), ...holder }),
]);

export type Pass = z.infer<typeof passSchema>;

export function endOfPass(kind: Actor["kind"]): number {
  return Date.now() + LIFETIME_MS[kind];
}

/** A guest is a random id and nothing more: no row is stored. */
export function newGuest(): GuestActor {
  return { kind: "guest", id: randomBytes(12).toString("hex") };
}

/** Asks for no password: the caller answers for who this is. */
export async function passFor(actor: Actor): Promise<Pass> {
  const { id } = actor;
  const until = endOfPass(actor.kind);
  if (actor.kind === "guest") return { kind: "guest", id, until };
  const query = { where: { id }, select: { credentialVersion: true } } as const;
  if (actor.kind === "teacher") {
    return { kind: "teacher", id, until, version: (await db().teacher.findUniqueOrThrow(query)).credentialVersion };
  }
  const { credentialVersion } = await db().pupil.findUniqueOrThrow(query);
  const { classId, lessonId } = actor;
  return { kind: "pupil", id, until, version: credentialVersion, classId, ...(lessonId && { lessonId }) };
}

/** Asked at every request, and again and again of every socket, so it is in raw SQL. */
export async function actorOfPass(pass: Pass): Promise<Actor | null> {
  if (pass.until <= Date.now()) return null;
  const { id } = pass;
  switch (pass.kind) {
    case "guest":
      return (await guestsAllowed()) ? { kind: "guest", id } : null;
    case "teacher": {
      const [teacher = null] = await select<Pick<Teacher, "id" | "name" | "isAdmin">>(
        db(),
        Prisma.sql`SELECT "id", "name", "isAdmin" FROM "Teacher" WHERE "id" = ${id} AND "credentialVersion" = ${pass.version}`,
      );
      return teacher && teacherActor(teacher);
    }
    case "pupil": {
      const { classId, lessonId } = pass;
      if (lessonId && (await db().session.count({ where: { id: lessonId, endedAt: null } })) === 0) return null;
      // The last line is `ADMITTED`.
      const [pupil = null] = await select<{ name: string }>(
        db(),
        Prisma.sql`SELECT p."name" FROM "Pupil" AS p
          JOIN "Enrolment" AS e ON e."pupilId" = p."id" JOIN "Class" AS c ON c."id" = e."classId"
          WHERE p."id" = ${id} AND p."credentialVersion" = ${pass.version} AND c."id" = ${classId}
            AND e."removedAt" IS NULL AND c."archivedAt" IS NULL AND c."deletedAt" IS NULL`,
      );
      return pupil && { kind: "pupil", id, name: pupil.name, classId, ...(lessonId && { lessonId }) };
    }
  }
}
