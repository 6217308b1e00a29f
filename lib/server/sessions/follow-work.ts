import { attemptSchema } from "@/lib/learning/attempts";
import { db } from "@/lib/server/db/client";
import { Prisma, type Attempt } from "@/lib/server/db/generated/client";
import { select } from "@/lib/server/db/sql";
import { LATELY_MS, latestOfEach, recentWork, type RecentWork } from "./glance";

type NewRow = Pick<Attempt, "id" | "pupilId" | "matchId" | "at" | "paired" | "practisedMs"> & { detail: string | null };

/** A session's recent work, with the last and the number of the attempts that it was made from. */
export interface FollowedWork extends RecentWork {
  lastId: number;
  count: number;
}

export async function beginWork(sessionId: string, wall: number): Promise<FollowedWork> {
  const { _max, _count } = await db().attempt.aggregate({ where: { sessionId }, _max: { id: true }, _count: true });
  const lastId = _max.id ?? 0;
  return { ...(await recentWork(sessionId, wall, lastId)), lastId, count: _count };
}

/** False once any of its attempts has been deleted, or another server has committed one out of order. */
export async function stillHolds(sessionId: string, { lastId, count }: FollowedWork): Promise<boolean> {
  return (await db().attempt.count({ where: { sessionId, id: { lte: lastId } } })) === count;
}

/** Adds only what has been stored since, so that a reading costs no more as the lesson goes on. */
export async function followWork(sessionId: string, wall: number, before: FollowedWork): Promise<FollowedWork> {
  const added = await select<NewRow>(
    db(),
    Prisma.sql`
    SELECT "id", "pupilId", "matchId", "at", "paired", "practisedMs",
      CASE WHEN "kind" = 'target' OR "outcome" IN ('wrong', 'slip') THEN "detail" END AS "detail"
    FROM "Attempt" WHERE "sessionId" = ${sessionId} AND "id" > ${before.lastId} ORDER BY "id"`,
  );
  const answeredAt = new Map(before.answeredAt);
  for (const { pupilId, at, practisedMs } of added) {
    if (practisedMs > 0) answeredAt.set(pupilId, Math.max(+at, answeredAt.get(pupilId) ?? 0));
  }
  const telling = added.flatMap(({ pupilId, matchId, at, paired, detail }) =>
    detail === null ? [] : { pupilId, matchId, at: +at, paired, attempt: attemptSchema.parse(JSON.parse(detail)) },
  );
  const rows = latestOfEach(before.rows.concat(telling).filter(({ at }) => at >= wall - LATELY_MS));
  return { rows, answeredAt, lastId: added.at(-1)?.id ?? before.lastId, count: before.count + added.length };
}
