import { z } from "zod";
import type { GameId } from "@/lib/games/list";
import { gameIdSchema } from "@/lib/games/settings-for";
import { shortNames } from "@/lib/roster/display-names";
import type { Actor, PupilActor } from "@/lib/server/auth/actor";
import { asPupil } from "@/lib/server/auth/as";
import { db } from "@/lib/server/db/client";
import { Prisma, type Session } from "@/lib/server/db/generated/client";
import { select, write } from "@/lib/server/db/sql";
import { idSchema } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { serverId } from "@/lib/server/matches/lease";
import { Problem } from "@/lib/server/problem";
import { stale, type Topic } from "@/lib/server/signals";
import { changeSession, LIVE } from "./change";
import { loadLesson } from "./lesson";
import { takeOverPair } from "./pairs";
import { standAside } from "./pass-on";
import { registerOf } from "./roll";
import { changeTogether } from "./together";

/** Where a pupil is in a live session. */
export type Place =
  | { status: "ended" }
  | { status: "lobby" | "waiting" | "out"; paused: boolean }
  | { status: "sharing"; paused: boolean; partner: string }
  | { status: "seated"; paused: boolean; matchId: string; game: GameId; partner: string | null };

function topicsOf(actor: Actor): Topic[] {
  const { id, classId } = asPupil(actor);
  return [`pupil:${id}`, `class:${classId}`];
}

export async function liveSessionOf({ classId }: PupilActor): Promise<string | null> {
  return (await db().session.findFirst({ where: { classId, ...LIVE }, select: { id: true } }))?.id ?? null;
}

/** Tells a pupil, wherever they are, that their class has a live session. */
export const callFeed: Feed<null, { sessionId: string | null }> = {
  params: z.null(),
  read: async (actor) => ({ sessionId: await liveSessionOf(asPupil(actor)) }),
  topics: topicsOf,
};

async function shortNameOf(classId: string, id: string): Promise<string> {
  return shortNames(await registerOf(db(), classId)).get(id) ?? "";
}

/** The session, once for the pupil and once for a partner who shares their seat, or else once with nobody. */
interface PlaceRow extends Pick<Session, "activity" | "pausedAt" | "endedAt"> {
  pupilId: string | null;
  takenOut: boolean | null;
  sharesWith: string | null;
  matchId: string | null;
  game: string | null;
}

async function placeOf({ id: pupilId, classId }: PupilActor, sessionId: string): Promise<Place> {
  // One statement, since every pupil asks several times as a class is seated.
  const rows = await select<PlaceRow>(
    db(),
    Prisma.sql`
    SELECT s."activity", s."pausedAt", s."endedAt", p."pupilId", p."takenOut", p."sharesWith", p."matchId", m."game"
    FROM "Session" AS s
    LEFT JOIN "Participant" AS p ON p."sessionId" = s."id" AND ${pupilId} IN (p."pupilId", p."sharesWith")
    LEFT JOIN "Match" AS m ON m."id" = p."matchId"
    WHERE s."id" = ${sessionId} AND s."classId" = ${classId} AND s."kind" = 'live'`,
  );
  const [session] = rows;
  if (!session) throw new Problem("notFound");
  if (session.endedAt) return { status: "ended" };
  const paused = session.pausedAt !== null;
  const me = rows.find((row) => row.pupilId === pupilId);
  if (me?.takenOut) return { status: "out", paused };
  if (me?.sharesWith) return { status: "sharing", paused, partner: await shortNameOf(classId, me.sharesWith) };
  if (session.activity === "lobby") return { status: "lobby", paused };
  const game = gameIdSchema.safeParse(me?.game).data;
  if (!me?.matchId || !game) return { status: "waiting", paused };
  const otherId = rows.find((row) => row !== me)?.pupilId;
  const partner = otherId ? await shortNameOf(classId, otherId) : null;
  return { status: "seated", paused, matchId: me.matchId, game, partner };
}

function attend({ id: pupilId, classId }: PupilActor, sessionId: string, present: boolean): Promise<void> {
  return changeTogether({ id: sessionId, classId }, async (batch) => {
    const { tx, wall } = batch;
    const who = { sessionId, pupilId };
    if (!present)
      return void (await tx.participant.updateMany({
        where: { ...who, serverId: serverId() },
        data: { serverId: null },
      }));
    const { sharesWith } = await tx.participant.upsert({
      where: { sessionId_pupilId: who },
      create: { ...who, joinedAt: new Date(wall), waitingSince: new Date(wall), serverId: serverId() },
      update: { serverId: serverId() },
    });
    if (sharesWith !== null) await takeOverPair(batch, sessionId, pupilId, sharesWith);
  });
}

/** To watch one's place is to be in the lesson. */
export const placeFeed: Feed<{ sessionId: string }, Place> = {
  params: z.object({ sessionId: idSchema }),
  read: (actor, { sessionId }) => placeOf(asPupil(actor), sessionId),
  topics: topicsOf,
  attend: (actor, { sessionId }, present) => attend(asPupil(actor), sessionId, present),
};

/** The pupil has seen the result of this match. Said twice, it cannot take them from the next one. */
export async function leaveResult(pupil: PupilActor, matchId: string): Promise<void> {
  const { id: pupilId, classId } = pupil;
  const atResult = Prisma.sql`"pupilId" = ${pupilId} AND "matchId" = ${matchId} AND NOT "takenOut" AND "sharesWith" IS NULL
    AND EXISTS (SELECT 1 FROM "Match" AS m WHERE m."id" = ${matchId} AND m."finishedAt" IS NOT NULL)`;
  // Asked first, so that idle presses cannot keep a lesson being tended.
  const [found] = await select<{ sessionId: string }>(
    db(),
    Prisma.sql`SELECT "sessionId" FROM "Participant" WHERE ${atResult}`,
  );
  if (!found) {
    if (await liveSessionOf(pupil)) return;
    throw new Problem("notFound", "That lesson has ended.");
  }
  await changeTogether({ id: found.sessionId, classId }, async (batch) => {
    const now = new Date(batch.wall);
    await write(
      batch.tx,
      Prisma.sql`UPDATE "Participant" SET "matchId" = NULL, "waitingSince" = ${now} WHERE ${atResult}`,
    );
    batch.afterCommit(() => stale(`pupil:${pupilId}`));
  });
}

/** The pupil is signing out, so their table need not wait to see whether they come back. */
export function stepOut(pupil: PupilActor): Promise<void> {
  return changeSession({ classId: pupil.classId }, async (batch, session) => {
    const me = (await loadLesson(batch, session)).pupils.find(({ id }) => id === pupil.id);
    if (me) standAside(batch, me);
  });
}
