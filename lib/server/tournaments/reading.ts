import { z } from "zod";
import type { GameId } from "@/lib/games/list";
import type { Phase } from "@/lib/games/tournament/format";
import type { Actor, TeacherActor } from "@/lib/server/auth/actor";
import { asTeacher } from "@/lib/server/auth/as";
import { classOf, taughtBy } from "@/lib/server/classes/access";
import { byName } from "@/lib/server/classes/order";
import { db } from "@/lib/server/db/client";
import type { Session } from "@/lib/server/db/generated/client";
import { idSchema } from "@/lib/server/id";
import { Problem } from "@/lib/server/problem";
import { timeLeftOf, type TimeLeft } from "./clock";
import type { StoredTournament } from "./stored";

export const sessionParams = z.object({ sessionId: idSchema });

export type SessionParams = z.infer<typeof sessionParams>;

export interface Face {
  id: string;
  name: string;
  avatar: string;
}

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
  const session = await db().session.findFirst({ where: { id, kind: "live", class: taughtBy(asTeacher(actor)) } });
  if (!session) throw new Problem("notFound");
  return session;
}

/** The class in order of name, each under the name that `naming` gives. */
export async function facesOf(classId: string, naming: (pupils: Face[]) => Map<string, string>): Promise<Face[]> {
  const pupils = await db().pupil.findMany({
    where: { enrolments: { some: { classId, removedAt: null } } },
    select: { id: true, name: true, avatar: true },
  });
  const names = naming(pupils);
  return pupils.map((pupil) => ({ ...pupil, name: names.get(pupil.id) ?? pupil.name })).sort(byName);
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
