import type { GameId } from "@/lib/games/list";
import type { Phase } from "@/lib/games/tournament/format";
import type { Actor, TeacherActor } from "@/lib/server/auth/actor";
import { asTeacher } from "@/lib/server/auth/as";
import { classOf } from "@/lib/server/classes/access";
import type { Face } from "@/lib/server/classes/faces";
import { db } from "@/lib/server/db/client";
import type { Session } from "@/lib/server/db/generated/client";
import { sessionOf } from "@/lib/server/sessions/past";
import { timeLeftOf, type TimeLeft } from "./clock";
import type { StoredTournament } from "./stored";

/** Where a tournament has got to, which anyone in the room may know. */
export interface Progress {
  phase: Phase;
  /** In a break, the round to come and its game. */
  round: number;
  rounds: number;
  game: GameId;
  paused: boolean;
  time: TimeLeft;
}

export function progressOf(tournament: StoredTournament, session: Session): Progress {
  const { phase, round, rounds, game } = tournament;
  return { phase, round, rounds, game, paused: session.pausedAt !== null, time: timeLeftOf(tournament, session) };
}

export async function taughtSession(actor: Actor, id: string): Promise<Session> {
  return sessionOf(asTeacher(actor), id);
}

export function among(faces: readonly Face[], ids: readonly string[]): Face[] {
  return faces.filter(({ id }) => ids.includes(id));
}

/** The class's live session, or failing that the last one in which it held a tournament. */
export async function tournamentSessionOf(teacher: TeacherActor, classId: string): Promise<string | null> {
  await classOf(teacher, classId);
  const session = await db().session.findFirst({
    where: { classId, kind: "live", OR: [{ endedAt: null }, { tournaments: { some: {} } }] },
    orderBy: { startedAt: "desc" },
  });
  return session?.id ?? null;
}

/** @public */
export { facesOf, type Face } from "@/lib/server/classes/faces";
/** @public */
export { sessionParams, type SessionParams } from "@/lib/server/id";
