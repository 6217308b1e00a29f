import type { Applied, Result } from "@/lib/games/contract";
import { isRefusal } from "@/lib/games/contract";
import { gameOf } from "@/lib/games/settings-for";
import { readClock } from "@/lib/games/table/clock";
import { attemptSchema, type Attempt } from "@/lib/learning/attempts";
import { MINUTE_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import type { StoredMatch } from "@/lib/server/matches/stored";

/** Go and see forgets what is older than this. */
export const LATELY_MS = 10 * MINUTE_MS;

/** It weighs no more than this of one pupil's work, however fast they answer. */
const MOST_EACH = 20;

/** A match as it would stand if it ended now: its scores, and the targets that are still being faced. */
export interface Glance {
  match: StoredMatch;
  over: boolean;
  scores: Result["scores"];
  facing: Applied<unknown>["attempts"];
}

/** Rules are pure, so asking them to finish a match changes nothing. */
export function glanceAt(match: StoredMatch, wall: number): Glance {
  const game = gameOf(match.game);
  const { state, clock } = match.table;
  const result = game.result(state);
  const plain = { match, over: result !== null, scores: result?.scores ?? [], facing: [] };
  try {
    const ended = result ? null : game.apply(state, { type: "finish" }, { now: readClock(clock, wall) });
    if (!ended || isRefusal(ended)) return plain;
    const facing = ended.attempts.filter(({ attempt }) => attempt.kind === "target");
    return { ...plain, scores: game.result(ended.state)?.scores ?? [], facing };
  } catch {
    // One table's rules failing must not blank the view of the others. The queue logs it at the next move.
    return plain;
  }
}

export interface RecentWork {
  /** Mistakes and targets, oldest first. */
  rows: { pupilId: string; matchId: string; at: number; paired: boolean; attempt: Attempt }[];
  /** When each pupil last answered anything. */
  answeredAt: Map<string, number>;
}

export function latestOfEach<Row extends { pupilId: string }>(rows: Row[]): Row[] {
  const counts = new Map<string, number>();
  const kept = rows.toReversed().filter(({ pupilId }) => {
    const count = (counts.get(pupilId) ?? 0) + 1;
    counts.set(pupilId, count);
    return count <= MOST_EACH;
  });
  return kept.reverse();
}

/** With `lastId`, attempts stored after that one are left out. */
export async function recentWork(sessionId: string, wall: number, lastId?: number): Promise<RecentWork> {
  const own = { sessionId, id: { lte: lastId } };
  const telling = [{ kind: "target" }, { outcome: { in: ["wrong", "slip"] } }];
  const rows = await db().attempt.findMany({
    where: { ...own, at: { gte: new Date(wall - LATELY_MS) }, OR: telling },
    select: { pupilId: true, matchId: true, at: true, paired: true, detail: true },
    orderBy: { id: "asc" },
  });
  const where = { ...own, practisedMs: { gt: 0 } };
  const latest = await db().attempt.groupBy({ by: ["pupilId"], where, _max: { at: true } });
  return {
    rows: latestOfEach(rows).map(({ detail, at, ...row }) => ({
      at: +at,
      attempt: attemptSchema.parse(JSON.parse(detail)),
      ...row,
    })),
    answeredAt: new Map(latest.map(({ pupilId, _max }) => [pupilId, _max.at?.getTime() ?? 0])),
  };
}
