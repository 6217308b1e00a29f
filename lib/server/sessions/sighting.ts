import { shortNames } from "@/lib/roster/display-names";
import { byName } from "@/lib/server/classes/order";
import { db } from "@/lib/server/db/client";
import type { Participant, Pupil, Session } from "@/lib/server/db/generated/client";
import { loadShared } from "@/lib/server/matches/stored";
import { beginWork, followWork, stillHolds, type FollowedWork } from "./follow-work";
import { glanceAt, type Glance } from "./glance";
import { participantsOf, registerOf } from "./roll";
import type { Sight } from "./view-pupil";

/** A roll is read again this often in any case, as a guard against a change that sent no signal. */
const ROLL_MS = 30_000;

/** Who is in a lesson, and where. Moves do not change it. */
interface Roll {
  register: Pupil[];
  names: Map<string, string>;
  rows: Participant[];
  readAt: number;
}

export interface Sighting extends Sight, Roll {
  work: FollowedWork;
}

async function readRoll({ id: sessionId, classId }: Session, readAt: number): Promise<Roll> {
  const register = (await registerOf(db(), classId)).sort(byName);
  const rows = (await participantsOf(db(), sessionId)).filter(({ pupilId }) =>
    register.some(({ id }) => id === pupilId),
  );
  return { register, names: shortNames(register), rows, readAt };
}

async function readGlances(rows: Participant[], wall: number, last?: Sighting): Promise<Map<string, Glance>> {
  const matches = await loadShared(db(), [...new Set(rows.flatMap(({ matchId }) => matchId ?? []))]);
  return new Map(
    matches.map((match) => {
      const known = last?.glances.get(match.id);
      return [match.id, known?.match.table === match.table ? { ...known, match } : glanceAt(match, wall)];
    }),
  );
}

/** Whether nothing but its matches and attempts need be read again, if only moves have been made since. */
export function isRecent(last: Sighting): boolean {
  return Math.abs(Date.now() - last.readAt) < ROLL_MS;
}

/** Loads all that the live view shows. Given the last sighting, it reads little but what is new. */
export async function sightOf(session: Session, last?: Sighting, onlyMoves: boolean = false): Promise<Sighting> {
  const wall = Date.now();
  const kept = onlyMoves && last && isRecent(last) ? last : undefined;
  const { register, names, rows, readAt } = kept ?? (await readRoll(session, wall));
  const glances = await readGlances(rows, wall, last);
  const follows = last && (kept ?? (await stillHolds(session.id, last.work)));
  const work = follows ? await followWork(session.id, wall, last.work) : await beginWork(session.id, wall);
  return { register, names, rows, readAt, session, wall, glances, work };
}
