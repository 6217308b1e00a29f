import type { GameId } from "@/lib/games/list";
import type { Outcome } from "@/lib/games/tournament/format";
import { outcomesOf, standingsOf } from "@/lib/games/tournament/standings";
import { displayNames } from "@/lib/roster/display-names";
import type { Actor } from "@/lib/server/auth/actor";
import { facesOf, type Face } from "@/lib/server/classes/faces";
import { db } from "@/lib/server/db/client";
import type { Session } from "@/lib/server/db/generated/client";
import { sessionParams, type SessionParams } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { among, progressOf, taughtSession, type Progress } from "./reading";
import { playedAt, tablesOf, tournamentOf, type StoredTournament } from "./stored";

export interface DeskTable {
  matchId: string;
  round: number;
  decided: boolean;
  /** A side with no pupils is a bot's. */
  sides: { pupils: Face[]; score: number | null; outcome: Outcome | null }[];
}

export interface DeskTournament extends Progress {
  id: string;
  games: GameId[];
  drawn: GameId[];
  capMinutes: number;
  showLeaders: boolean;
  tables: DeskTable[];
  /** `outcomes` has an entry for each round, which is null where the pupil has no result. */
  standings: (Face & { place: number; points: number; outcomes: (Outcome | null)[] })[];
}

export interface Desk {
  lessonEnded: boolean;
  /** Pupils who have joined the lesson and whose device is not connected. */
  awayIds: string[];
  here: number;
  tournament: DeskTournament | null;
}

async function describe(tournament: StoredTournament, session: Session): Promise<DeskTournament> {
  const { id, games, drawn, capMinutes, showLeaders } = tournament;
  const faces = await facesOf(session.classId, displayNames);
  const stored = await tablesOf(db(), { tournamentId: id });
  const played = playedAt(stored);
  const ids = faces.map((face) => face.id);
  const tables = stored.map(({ sides, ...table }) => ({
    ...table,
    sides: sides.map(({ pupilIds, score, outcome }) => ({ pupils: among(faces, pupilIds), score, outcome })),
  }));
  const firstNameAt = ({ sides }: DeskTable): number =>
    faces.findIndex((face) => sides.some(({ pupils }) => pupils.includes(face)));
  tables.sort((a, b) => a.round - b.round || firstNameAt(a) - firstNameAt(b));
  const standings = standingsOf(ids, played).flatMap(({ pupilId, place, points }) => {
    const own = outcomesOf(pupilId, played);
    const outcomes = drawn.map((_game, index) => own.get(index + 1) ?? null);
    return among(faces, [pupilId]).map((face) => ({ ...face, place, points, outcomes }));
  });
  return { ...progressOf(tournament, session), id, games, drawn, capMinutes, showLeaders, tables, standings };
}

async function readDesk(actor: Actor, { sessionId }: SessionParams): Promise<Desk> {
  const session = await taughtSession(actor, sessionId);
  const tournament = await tournamentOf(db(), session);
  const joined = await db().participant.findMany({ where: { sessionId, takenOut: false } });
  const connected = joined.flatMap(({ pupilId, serverId }) => (serverId === null ? [] : [pupilId]));
  const awayIds = joined.flatMap(({ pupilId, sharesWith }) =>
    connected.includes(sharesWith ?? pupilId) ? [] : [pupilId],
  );
  return {
    lessonEnded: session.endedAt !== null,
    awayIds,
    here: joined.length - awayIds.length,
    tournament: tournament && (await describe(tournament, session)),
  };
}

export const tournamentDeskFeed: Feed<SessionParams, Desk> = {
  params: sessionParams,
  read: readDesk,
  topics: (_actor, { sessionId }) => [`session:${sessionId}`],
  restMs: 700,
};
