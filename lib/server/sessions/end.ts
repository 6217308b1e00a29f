import { HOUR_MS, MINUTE_MS } from "@/lib/learning/durations";
import type { Session } from "@/lib/server/db/generated/client";
import type { Batch } from "@/lib/server/matches/batch";
import { classChanged, pupilChanged } from "@/lib/server/signals";
import { finishMatches } from "./seat";

/** A session is forgotten when nobody has played or used a control for this long… */
const IDLE_MS = 45 * MINUTE_MS;
/** …or when its teacher has not for this long, though a child still plays on. */
const UNWATCHED_MS = 3 * HOUR_MS;

export const ENDINGS = ["teacher", "time", "forgotten"] as const;
export type Ending = (typeof ENDINGS)[number];

export async function closeSession(
  batch: Batch,
  { id, classId }: Session,
  endedBy: Ending,
  at: number = batch.wall,
): Promise<void> {
  await finishMatches(batch, id);
  await batch.tx.session.update({ where: { id }, data: { endedAt: new Date(at), endedBy } });
  const signedOut = await batch.tx.pupil.updateManyAndReturn({
    where: { participations: { some: { sessionId: id, session: { class: { sharedDevices: true } } } } },
    data: { credentialVersion: { increment: 1 } },
    select: { id: true },
  });
  // Whoever came in by picture alone is signed out too, and only their own sockets know who they are.
  const maybeSignedOut = await batch.tx.pupil.findMany({
    where: { enrolments: { some: { classId, removedAt: null } }, level: "early" },
    select: { id: true },
  });
  batch.afterCommit(() => {
    classChanged(classId);
    for (const pupil of [...signedOut, ...maybeSignedOut]) pupilChanged(pupil.id);
  });
}

async function lastPlayed({ tx }: Batch, sessionId: string): Promise<number> {
  const { _max } = await tx.attempt.aggregate({ where: { sessionId, practisedMs: { gt: 0 } }, _max: { at: true } });
  return _max.at?.getTime() ?? 0;
}

/** Ends a session whose time is up, or which was forgotten, and answers null. Otherwise answers when to ask again. */
export async function endIfDue(batch: Batch, session: Session): Promise<number | null> {
  const limit = session.pausedAt === null ? (session.endsAt?.getTime() ?? Infinity) : Infinity;
  const touched = (session.touchedAt ?? session.startedAt).getTime();
  const used = touched + IDLE_MS > batch.wall ? touched : Math.max(touched, await lastPlayed(batch, session.id));
  const forgotten = Math.min(used + IDLE_MS, touched + UNWATCHED_MS);
  if (Math.min(limit, forgotten) > batch.wall) return Math.min(limit, forgotten);
  await (limit <= forgotten
    ? closeSession(batch, session, "time", limit)
    : closeSession(batch, session, "forgotten", used));
  return null;
}
