import { z } from "zod";
import { shortNames } from "@/lib/roster/display-names";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { taughtBy } from "@/lib/server/classes/access";
import { db } from "@/lib/server/db/client";
import type { Class, Projector, Session } from "@/lib/server/db/generated/client";
import { idSchema } from "@/lib/server/id";
import { Problem } from "@/lib/server/problem";
import type { Topic } from "@/lib/server/signals";

export const sessionParams = z.object({ sessionId: idSchema });

export type SessionParams = z.infer<typeof sessionParams>;

export type ShownSession = Session & { class: Class; projector: Projector | null };

export interface Face {
  name: string;
  avatar: string;
}

/** One of this teacher's live sessions, which may have ended. */
export async function shownSession(teacher: TeacherActor, sessionId: string): Promise<ShownSession> {
  const session = await db().session.findFirst({
    where: { id: sessionId, kind: "live", class: taughtBy(teacher) },
    include: { class: true, projector: true },
  });
  if (!session) throw new Problem("notFound", "That lesson is not one of yours.");
  return session;
}

/** The id of the live session that one of this teacher's classes is in. */
export async function lessonNow(teacher: TeacherActor, classId: string): Promise<string | null> {
  const where = { classId, kind: "live", endedAt: null, class: taughtBy(teacher) };
  return (await db().session.findFirst({ where, select: { id: true } }))?.id ?? null;
}

/** The class's pupils by id, named as their classmates know them. */
export async function facesOf(classId: string): Promise<Map<string, Face>> {
  const pupils = await db().pupil.findMany({
    where: { enrolments: { some: { classId, removedAt: null } } },
    select: { id: true, name: true, avatar: true },
  });
  const names = shortNames(pupils);
  return new Map(pupils.map(({ id, name, avatar }) => [id, { name: names.get(id) ?? name, avatar }]));
}

export function sessionTopics(_actor: unknown, { sessionId }: SessionParams, data: { classId: string }): Topic[] {
  return [`session:${sessionId}`, `class:${data.classId}`];
}
