import { leadersOf, standingsOf } from "@/lib/games/tournament/standings";
import { shortNames } from "@/lib/roster/display-names";
import type { Actor } from "@/lib/server/auth/actor";
import { facesOf, type Face } from "@/lib/server/classes/faces";
import { db } from "@/lib/server/db/client";
import { sessionParams, type SessionParams } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { among, progressOf, taughtSession, type Progress } from "./reading";
import { playedAt, tablesOf, tournamentOf } from "./stored";

/** All that the projector is sent. It holds no table's result, and nobody's points but the leaders'. */
export interface Board extends Progress {
  /** In order of name, which says nothing of the standings. A side with nobody is a bot's. */
  tables: { sides: Face[][]; decided: boolean }[];
  gamesPlayed: number;
  leaders: { named: (Face & { place: number; points: number })[]; sharing: number } | null;
}

async function readBoard(actor: Actor, { sessionId }: SessionParams): Promise<Board | null> {
  const session = await taughtSession(actor, sessionId);
  const tournament = await tournamentOf(db(), session);
  if (!tournament) return null;
  const faces = await facesOf(session.classId, shortNames);
  const all = await tablesOf(db(), { tournamentId: tournament.id });
  const inPlay = tournament.phase === "round" ? all.filter(({ round }) => round === tournament.round) : [];
  const rankOf = ([first]: Face[]): number => (first ? faces.indexOf(first) : faces.length);
  const tables = inPlay
    .map(({ sides, decided }) => ({
      decided,
      sides: sides.map(({ pupilIds }) => among(faces, pupilIds)).sort((a, b) => rankOf(a) - rankOf(b)),
    }))
    .sort((a, b) => rankOf(a.sides.flat()) - rankOf(b.sides.flat()));

  // Whole rounds only: a leader's points, rising as a table finished, would tell the room who had just lost there.
  const settled = playedAt(all.filter((table) => !inPlay.includes(table)));
  const ids = faces.map(({ id }) => id);
  const { named, sharing } = leadersOf(standingsOf(ids, settled));
  const leaders = {
    named: named.flatMap(({ pupilId, ...rest }) => among(faces, [pupilId]).map((face) => ({ ...face, ...rest }))),
    sharing,
  };
  const worthShowing = tournament.showLeaders && (named.length > 0 || sharing > 1);
  const gamesPlayed = all.filter(({ decided }) => decided).length;
  return { ...progressOf(tournament, session), tables, gamesPlayed, leaders: worthShowing ? leaders : null };
}

export const tournamentBoardFeed: Feed<SessionParams, Board | null> = {
  params: sessionParams,
  read: readBoard,
  topics: (_actor, { sessionId }) => [`session:${sessionId}`],
  restMs: 700,
};
