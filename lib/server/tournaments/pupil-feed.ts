import type { Outcome } from "@/lib/games/tournament/format";
import { outcomesOf, pointsOf } from "@/lib/games/tournament/standings";
import { shortNames } from "@/lib/roster/display-names";
import type { Actor } from "@/lib/server/auth/actor";
import { asPupil } from "@/lib/server/auth/as";
import { facesOf } from "@/lib/server/classes/faces";
import { db } from "@/lib/server/db/client";
import { sessionParams, type SessionParams } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { Problem } from "@/lib/server/problem";
import { ownProfile, profileIn } from "@/lib/server/sessions/lesson";
import { among, progressOf, type Progress } from "./reading";
import { playedAt, tablesOf, tournamentOf } from "./stored";

/** A pupil's own part in a tournament. It says nothing of their place, or of anyone else's points. */
export interface MyTournament extends Progress {
  points: number;
  /** Of each game that counted. */
  outcomes: Outcome[];
  /** Of the latest round to have been played, if they have a result in it. */
  latest: Outcome | null;
  /** What is on their screen. A counted game with no rivals is against a bot. */
  playing: { kind: "counted"; rivals: string[]; outcome: Outcome | null } | { kind: "friendly" } | null;
}

async function readMine(actor: Actor, { sessionId }: SessionParams): Promise<MyTournament | null> {
  const { id: pupilId, classId } = asPupil(actor);
  const session = await db().session.findFirst({ where: { id: sessionId, classId, kind: "live" } });
  if (!session) throw new Problem("notFound");
  // Every pupil in every lesson watches this, so the usual answer takes one query.
  if (session.activity !== "tournament") return null;
  const tournament = await tournamentOf(db(), session);
  if (!tournament || tournament.phase === "over") return null;
  const include = { participations: { where: { sessionId } } };
  const pupil = await db().pupil.findUnique({ where: { id: pupilId }, include });
  if (!pupil) throw new Problem("notFound");
  const [row] = pupil.participations;
  if (profileIn(session, row, ownProfile(pupil)).level === "early") return null;

  const seats = { some: { OR: [{ pupilId }, { partnerId: pupilId }] } };
  const tables = await tablesOf(db(), { tournamentId: tournament.id, match: { seats } });
  const own = playedAt(tables).filter(({ pupilIds }) => pupilIds.includes(pupilId));
  const side = tables.find(({ matchId }) => matchId === row?.matchId)?.sides.find((each) => own.includes(each));
  const rivals = side ? among(await facesOf(classId, shortNames), side.rivalIds).map(({ name }) => name) : [];
  const counted = side && ({ kind: "counted", rivals, outcome: side.outcome } as const);
  const outcomes = outcomesOf(pupilId, own);
  const latestRound = tournament.round - (tournament.phase === "break" ? 1 : 0);
  return {
    ...progressOf(tournament, session),
    points: pointsOf(pupilId, own),
    outcomes: [...outcomes.values()],
    latest: outcomes.get(latestRound) ?? null,
    playing: counted ?? (row?.matchId ? { kind: "friendly" } : null),
  };
}

export const myTournamentFeed: Feed<SessionParams, MyTournament | null> = {
  params: sessionParams,
  read: readMine,
  topics(actor, { sessionId }) {
    const { id, classId } = asPupil(actor);
    return [`tournament:${sessionId}`, `pupil:${id}`, `class:${classId}`];
  },
  refreshMs: 20_000,
  standsStill: (mine) => mine === null,
};
