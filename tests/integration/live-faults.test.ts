import { afterEach, expect, test, vi } from "vitest";
import { plainProfile } from "@/lib/learning/profile";
import { newGuest } from "@/lib/server/auth/pass";
import { removePupil } from "@/lib/server/classes/change-pupils";
import { movePupils } from "@/lib/server/classes/move-pupils";
import { db } from "@/lib/server/db/client";
import { FEEDS } from "@/lib/server/live/feeds";
import { log } from "@/lib/server/log";
import { Batch } from "@/lib/server/matches/batch";
import { changeMatches } from "@/lib/server/matches/change";
import { MoveQueue } from "@/lib/server/matches/queue";
import * as snapshots from "@/lib/server/matches/snapshot";
import { holderOf } from "@/lib/server/matches/stored";
import { setGuestsAllowed } from "@/lib/server/school/guests";
import { refuseWrites } from "@/tests/support/database";
import { withLiveServer } from "@/tests/support/live";
import { storedMatch, openMatch } from "@/tests/support/matches";
import { makeClass, makeTeacher } from "@/tests/support/people";

const live = withLiveServer();
afterEach(() => void vi.restoreAllMocks());

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000 });

async function twoPupils(game: "get-it" | "number-hunt" = "get-it") {
  const teacher = await makeTeacher({ isAdmin: true });
  const { pupils, id: classId } = await makeClass(teacher);
  const matchId = await openMatch(game, pupils.slice(0, 2), { settings: game === "get-it" ? {} : { starter: 0 } });
  return { teacher, classId, pupils, amara: pupils[0]!, matchId };
}

/** The next `times` batches that hold the match find that another server has written it since they read it. */
function beat(matchId: string, times: number) {
  const { save } = Batch.prototype;
  const left = { times };
  vi.spyOn(Batch.prototype, "save").mockImplementation(async function (this: Batch) {
    if (this["loaded"].has(matchId) && left.times-- > 0)
      await this.tx.match.update({ where: { id: matchId }, data: { seq: { increment: 1 } } });
    return save.call(this);
  });
  return left;
}

test("A4: a move whose match was written meanwhile goes round again, and counts once", async () => {
  const { pupils, matchId } = await twoPupils("number-hunt");
  const [amara, jonas] = [await live.connect(pupils[0]!), await live.connect(pupils[1]!)];
  const [hers] = [await amara.watch("match", { matchId }), await jonas.watch("match", { matchId })];
  await hers.until(({ play }) => JSON.stringify(play).includes('"name":"flip"'));
  const left = beat(matchId, 2);
  expect(await amara.play(hers.latest, { type: "flip", place: 2 })).toEqual({ refusal: null });
  expect(left.times).toBeLessThan(0);
  expect(await db().attempt.count()).toBe(1);
  expect(await db().dayTotal.findMany()).toMatchObject([{ attempts: 1 }]);
});

test("work whose match was written meanwhile runs again, and is announced once", async () => {
  const { matchId } = await twoPupils();
  const [ran, told] = [vi.fn(), vi.fn()];
  beat(matchId, 1);
  await changeMatches(async (batch) => {
    ran();
    batch.send(await batch.match(matchId), { type: "pause", paused: true });
    batch.afterCommit(told);
  });
  expect([ran.mock.calls.length, told.mock.calls.length]).toEqual([2, 1]);
  expect((await storedMatch(matchId)).table.paused).toBe(true);
});

test("a match that the database will not store fails alone, and the log names it", async () => {
  const { pupils, matchId: broken } = await twoPupils();
  const sound = await openMatch("get-it", pupils);
  await refuseWrites("UPDATE", "Match", broken);
  const logged = vi.spyOn(log, "error");
  const queue = new MoveQueue();
  const outcomes = await Promise.allSettled(
    [broken, sound].map((id) => queue.submit(id, { type: "pause", paused: true })),
  );
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  expect((await storedMatch(sound)).table.paused).toBe(true);
  expect(logged).toHaveBeenCalledWith(expect.objectContaining({ matchId: broken }), "Moves could not be stored");
});

test("a pupil removed from one class cannot reach its table by signing in to another", async () => {
  const { teacher, classId, amara, matchId } = await twoPupils();
  const { id: to } = await makeClass(teacher, { name: "Oak", names: ["Zed"] });
  await movePupils(teacher, classId, { pupilIds: [amara.id], to, how: "share" });
  await removePupil(teacher, classId, amara.id);
  const client = await live.connect({ ...amara, classId: to });
  await expect(client.watch("match", { matchId })).rejects.toThrow("notFound");
  expect(await client.send({ matchId, seat: 0, moveId: "one", question: "", move: {} })).toEqual({ error: "notFound" });
});

test("when guests are turned off, those in mid-game lose their sockets at once, and nobody else does", async () => {
  const { teacher, amara } = await twoPupils();
  const guest = newGuest();
  const [theirs, hers] = [await live.connect(guest), await live.connect(amara)];
  await theirs.watch("match", { matchId: await openMatch("get-it", [guest, "easy"]) });
  await setGuestsAllowed(teacher, false);
  await eventually(() => expect(theirs.socket.connected).toBe(false));
  await expect(live.connect(guest)).rejects.toThrow("signedOut");
  expect(hers.socket.connected).toBe(true);
});

test("a pupil who is given a new seat while they watch is present in it", async () => {
  const { amara, matchId } = await twoPupils();
  const client = await live.connect(amara);
  const hers = await client.watch("match", { matchId });
  await changeMatches(async (batch) => {
    const match = await batch.match(matchId);
    batch.send(match, { type: "leave", seats: [0] });
    await batch.join(match, { holder: holderOf(amara), pupilId: amara.id, profile: plainProfile("white") }, false);
  });
  await hers.until(({ mine }) => mine[0] === 2);
  const present = () => db().seat.findMany({ where: { serverId: { not: null } } });
  await eventually(async () => expect(await present()).toMatchObject([{ seat: 2 }]));
  hers.stop();
  await eventually(async () => expect(await present()).toEqual([]));
});

test("a table whose names could not be read at first is still shown", async () => {
  const { teacher, matchId } = await twoPupils();
  vi.spyOn(snapshots, "facesAt").mockRejectedValueOnce(new Error("The database is busy"));
  const { latest } = await (await live.connect(teacher)).watch("match", { matchId });
  expect(latest.players[0]!.pupils).toMatchObject([{ name: "Amara" }]);
});

test("a flood of watches under one id starts a bounded number of reads, and the socket works afterwards", async () => {
  const client = await live.connect((await twoPupils()).amara);
  let finish = () => {};
  const slow = new Promise<{ sessionId: null }>((resolve) => (finish = () => resolve({ sessionId: null })));
  const read = vi.spyOn(FEEDS.call, "read").mockReturnValue(slow);
  const answers = Array.from({ length: 500 }, () =>
    client.socket.emitWithAck("watch", { id: 99, feed: "call", params: null }),
  );
  await client.send({ matchId: "none", seat: 0, moveId: "after", question: "", move: {} });
  expect(read).toHaveBeenCalledTimes(32);
  finish();
  expect((await Promise.all(answers)).at(-1)).toEqual({ error: "unavailable" });
  expect((await client.watch("call", null)).latest).toEqual({ sessionId: null });
});

test("a flood of moves puts only a few in the queue, and the rest are told to come again", async () => {
  const { amara, matchId } = await twoPupils();
  const client = await live.connect(amara);
  let finish = () => {};
  const slow = new Promise<null>((resolve) => (finish = () => resolve(null)));
  const submit = vi.spyOn(MoveQueue.prototype, "submit").mockReturnValue(slow);
  const send = (_: unknown, at: number) => client.send({ matchId, seat: 0, moveId: `${at}`, question: "", move: {} });
  const answers = Array.from({ length: 500 }, send);
  expect(await answers.at(-1)).toEqual({ error: "unavailable" });
  expect(submit).toHaveBeenCalledTimes(8);
  finish();
  expect((await Promise.all(answers))[0]).toEqual({ refusal: null });
});

test("live play stops even when the database takes no writes", async () => {
  await twoPupils();
  const mend = await refuseWrites("DELETE", "ServerLease");
  await live.restart(async () => {
    expect(await db().serverLease.count()).toBe(1);
    await mend();
  });
});
