import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { newGuest } from "@/lib/server/auth/pass";
import { db } from "@/lib/server/db/client";
import { Attendance } from "@/lib/server/live/attendance";
import { FeedWatches } from "@/lib/server/live/feed-watches";
import type { Batch } from "@/lib/server/matches/batch";
import { changeMatches } from "@/lib/server/matches/change";
import { loadMatches, loadShared, writeMatch } from "@/lib/server/matches/stored";
import { recordAttempts } from "@/lib/server/reports/record";
import { beginWork, followWork, stillHolds } from "@/lib/server/sessions/follow-work";
import { startSession } from "@/lib/server/sessions/start";
import { changeTogether } from "@/lib/server/sessions/together";
import { spareTime } from "@/lib/server/spare-time";
import { withFreshDatabase } from "@/tests/support/database";
import { openMatch } from "@/tests/support/matches";
import { makeClass, makeTeacher } from "@/tests/support/people";
import { step } from "@/tests/support/attempts";

withFreshDatabase();

async function lesson() {
  const teacher = await makeTeacher();
  const { id: classId, pupils } = await makeClass(teacher);
  const sessionId = await startSession(teacher, classId, { game: "get-it", level: null, options: {} });
  return { classId, sessionId, pupils, matchId: await openMatch("get-it", pupils) };
}

test("a match is read and written in bulk just as Prisma's models would", async () => {
  const { matchId: id, pupils } = await lesson();
  const data = { partnerId: pupils[0]!.id, struckOut: true, serverId: "there" };
  await db().seat.updateMany({ where: { matchId: id, seat: 1 }, data });
  const [match, late] = [(await loadMatches(db(), [id]))[0]!, (await loadMatches(db(), [id]))[0]!];
  expect(match.seats).toEqual(await db().seat.findMany({ where: { matchId: id }, orderBy: { seat: "asc" } }));

  const [finishedAt, updatedAt] = [new Date("2026-06-01T09:00:00.123Z"), new Date("2026-06-01T09:00:01Z")];
  expect(await writeMatch(db(), { ...match, finishedAt }, +updatedAt)).toBe(true);
  expect(await writeMatch(db(), late, +updatedAt)).toBe(false);
  expect(await db().match.count({ where: { id, seq: 1, finishedAt, updatedAt } })).toBe(1);
  expect(await loadMatches(db(), [id])).toMatchObject([{ seq: 1, finishedAt }]);
});

test("a table that was written and then rolled back is not remembered", async () => {
  const { matchId } = await lesson();
  const doomed = changeMatches(async (batch) => {
    batch.send(await batch.match(matchId), { type: "pause", paused: true });
    await batch.save();
    throw new Error("The disk is full");
  });
  await expect(doomed).rejects.toThrow("full");
  expect(await loadShared(db(), [matchId])).toMatchObject([{ table: { paused: false } }]);
});

test("work that is followed as it comes is the same as work read afresh, and a deletion is noticed", async () => {
  const { classId, sessionId, pupils, matchId } = await lesson();
  const shared = {
    classId,
    sessionId,
    matchId,
    timeZone: "UTC",
    game: "get-it",
    mode: "live",
    level: "white",
  } as const;
  let wall = Date.now();
  let work = await beginWork(sessionId, wall);
  for (let minute = 0; minute < 14; minute++) {
    wall += 60_000;
    const record = { ...shared, pupilId: pupils[minute % 3]!.id, at: wall, practisedMs: minute % 4 };
    const attempt = step(minute % 2 === 0 ? "wrong" : "right");
    await db().$transaction((tx) => recordAttempts(tx, [{ ...record, attempt }]));
    work = await followWork(sessionId, wall, work);
  }
  expect([work.count, work.rows.length]).toEqual([14, 5]);
  expect(work).toEqual(await beginWork(sessionId, wall));
  expect(await stillHolds(sessionId, work)).toBe(true);
  await db().attempt.deleteMany({ where: { pupilId: pupils[0]!.id } });
  expect(await stillHolds(sessionId, work)).toBe(false);
});

test("the live view keeps the latest twenty of a pupil's mistakes, and still has a classmate's earlier one", async () => {
  const { classId, sessionId, pupils, matchId } = await lesson();
  const wall = Date.now();
  const shared = {
    classId,
    sessionId,
    matchId,
    timeZone: "UTC",
    game: "get-it",
    mode: "live",
    level: "white" as const,
  };
  const records = Array.from({ length: 26 }, (_, at) => {
    return {
      ...shared,
      pupilId: pupils[Math.min(at, 1)]!.id,
      at: wall - 26 + at,
      practisedMs: 1,
      attempt: step("wrong"),
    };
  });
  const before = await beginWork(sessionId, wall);
  await db().$transaction((tx) => recordAttempts(tx, records));
  const work = await followWork(sessionId, wall, before);
  expect(work.rows.map(({ at }) => wall - at)).toEqual([26, ...Array.from({ length: 20 }, (_, at) => 20 - at)]);
  expect(work).toEqual(await beginWork(sessionId, wall));
});

test("a class that arrives at once shares one transaction, and one pupil's fault is theirs alone", async () => {
  const { classId, sessionId, pupils } = await lesson();
  const batches = new Set<Batch>();
  const arrive = (pupilId: string) =>
    changeTogether({ classId }, async (batch) => {
      batches.add(batch);
      await batch.tx.participant.create({ data: { sessionId, pupilId, joinedAt: new Date() } });
    });
  await Promise.all(pupils.slice(0, 2).map(({ id }) => arrive(id)));
  expect(batches.size).toBe(1);
  const outcomes = await Promise.allSettled(["nobody", pupils[2]!.id].map(arrive));
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  expect(await db().participant.count()).toBe(3);
});

test("work for spare time is done in order, and lets the event loop turn before it is all done", async () => {
  const done: number[] = [];
  const all = Promise.all(Array.from({ length: 200 }, (_, at) => spareTime().then(() => done.push(at))));
  await new Promise(setImmediate);
  expect(done.length).toBeLessThanOrEqual(32);
  await all;
  expect(done).toEqual([...Array(200).keys()]);
});

test("a feed's first read is made again only if one of its topics went stale during it", async () => {
  const feeds = new FeedWatches(new Attendance());
  const reads = { quiet: 0, other: 0, own: 0, all: 0 };
  const meanwhile = {
    quiet: () => {},
    other: () => feeds.markStale("class:another"),
    own: () => feeds.markStale("class:own"),
    all: () => feeds.markAllStale(),
  };
  for (const name of ["all", "quiet", "other", "own"] as const) {
    const read = async () => void (reads[name]++ === 0 && meanwhile[name]());
    const feed = { params: z.null(), read, topics: () => [`class:${name}` as const] };
    onTestFinished(await feeds.watch(name, feed, null, { actor: newGuest(), send() {}, gone() {} }));
  }
  await vi.waitFor(() => expect(reads.own).toBe(2), { timeout: 20_000 });
  expect(reads).toEqual({ quiet: 1, other: 1, own: 2, all: 2 });
});
