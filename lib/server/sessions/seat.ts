import { gameOf } from "@/lib/games/settings-for";
import { Prisma, type Participant } from "@/lib/server/db/generated/client";
import { select } from "@/lib/server/db/sql";
import type { Batch } from "@/lib/server/matches/batch";
import type { MatchPlan } from "@/lib/server/matches/plan";
import { seatsHeld, type StoredMatch } from "@/lib/server/matches/stored";
import { stale } from "@/lib/server/signals";
import type { Lesson, LessonPupil } from "./lesson";

/** Unlike `finishedAt`, this is true from the moment that the batch ends the match. */
export function isOver(match: StoredMatch): boolean {
  return gameOf(match.game).result(match.table.state) !== null;
}

/** The match that the pupil is in the middle of. */
export function playingIn({ match }: LessonPupil): StoredMatch | null {
  return match && !isOver(match) ? match : null;
}

/** Changes what is stored of these pupils in this session, and tells their screens. */
export async function note(batch: Batch, pupils: LessonPupil[], data: Partial<Participant>): Promise<void> {
  const sessionId = pupils[0]?.row.sessionId;
  if (sessionId === undefined) return;
  await batch.tx.participant.updateMany({ where: { sessionId, pupilId: { in: pupils.map(({ id }) => id) } }, data });
  for (const { row } of pupils) Object.assign(row, data);
  batch.afterCommit(() => stale(...pupils.map(({ id }) => `pupil:${id}` as const)));
}

/** Sends the pupils' screens to this match, or with null back to waiting. */
export async function sendTo(
  batch: Batch,
  lesson: Lesson,
  pupils: LessonPupil[],
  matchId: string | null,
): Promise<void> {
  const sessionId = lesson.session.id;
  const match = matchId === null ? null : await batch.match(matchId);
  await note(batch, pupils, { matchId, waitingSince: match ? null : new Date(batch.wall) });
  for (const pupil of pupils) Object.assign(pupil, { match, waitingSince: match ? null : batch.wall });
  batch.afterCommit(() => stale(`session:${sessionId}`));
}

/** Deals a match of this session for the pupils, followed by any bots, and sends them to it. */
export async function openTableFor(
  batch: Batch,
  lesson: Lesson,
  pupils: LessonPupil[],
  { game, settings, bots = [] }: Pick<MatchPlan, "game" | "settings"> & { bots?: MatchPlan["players"] },
): Promise<string> {
  const { id: sessionId, classId } = lesson.session;
  const players = [...pupils.map(({ plan }) => plan), ...bots];
  const matchId = await batch.open({ game, settings, players, mode: "live", classId, sessionId });
  await sendTo(batch, lesson, pupils, matchId);
  return matchId;
}

/** Takes the pupils from their matches and their tables. What they did is kept, and whoever stays plays on (A5). */
export async function withdraw(batch: Batch, lesson: Lesson, pupils: LessonPupil[]): Promise<void> {
  for (const match of new Set(pupils.flatMap((pupil) => playingIn(pupil) ?? []))) {
    batch.sendSafely(match, { type: "leave", seats: pupils.flatMap(({ plan }) => seatsHeld(match, plan.holder)) });
  }
  await note(batch, pupils, { tableNumber: null });
  await sendTo(batch, lesson, pupils, null);
}

export async function openMatches(batch: Batch, sessionId: string): Promise<StoredMatch[]> {
  const open = await select<{ id: string }>(
    batch.tx,
    Prisma.sql`SELECT "id" FROM "Match" WHERE "sessionId" = ${sessionId} AND "finishedAt" IS NULL ORDER BY "id"`,
  );
  return batch.load(open.map(({ id }) => id));
}

/** Ends every match of the session that is still being played. What was done in them is kept. */
export async function finishMatches(batch: Batch, sessionId: string): Promise<void> {
  for (const match of await openMatches(batch, sessionId)) batch.sendSafely(match, { type: "finish" });
}
