import { shortNames } from "@/lib/roster/display-names";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { taughtBy } from "@/lib/server/classes/access";
import { facesOf as facesInClass } from "@/lib/server/classes/faces";
import { db } from "@/lib/server/db/client";
import type { Class, Projector, Session } from "@/lib/server/db/generated/client";
import type { SessionParams } from "@/lib/server/id";
import { Problem } from "@/lib/server/problem";
import type { Topic } from "@/lib/server/signals";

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

/** The class's pupils by id, named as their classmates know them. */
export async function facesOf(classId: string): Promise<Map<string, Face>> {
  const faces = await facesInClass(classId, shortNames);
  return new Map(faces.map(({ id, name, avatar }) => [id, { name, avatar }]));
}

export function sessionTopics(_actor: unknown, { sessionId }: SessionParams, data: { classId: string }): Topic[] {
  return [`session:${sessionId}`, `class:${data.classId}`];
}

/** @public */
export { sessionParams, type SessionParams } from "@/lib/server/id";
/** @public */
export { liveSessionIn as lessonNow } from "@/lib/server/sessions/past";
