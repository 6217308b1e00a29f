import { expect, test, vi } from "vitest";
import type { View } from "@/lib/games/number-hunt/view";
import type { MatchSnapshot } from "@/lib/live/protocol";
import { newGuest } from "@/lib/server/auth/pass";
import { removePupil } from "@/lib/server/classes/change-pupils";
import { db } from "@/lib/server/db/client";
import { changeMatches, inBatch } from "@/lib/server/matches/change";
import { serverId } from "@/lib/server/matches/lease";
import { setGuestsAllowed } from "@/lib/server/school/guests";
import { endSession, startSession } from "@/lib/server/sessions/start";
import { signals } from "@/lib/server/signals";
import { addToClass, takeOffClass } from "@/lib/server/staff/class-teachers";
import { Device, eventually, withLessons } from "@/tests/support/lessons";
import { storedMatch, openMatch } from "@/tests/support/matches";
import { OTHER_NAME, withOtherServer } from "@/tests/support/other-server";
import { makeClass, makeTeacher } from "@/tests/support/people";

const { live, lessonOf } = withLessons();
const other = withOtherServer();

const hunt = (snapshot: MatchSnapshot) => snapshot.play?.view as View | undefined;
const serversAt = async (matchId: string) => (await storedMatch(matchId)).table.chairs.map(({ server }) => server);

/** Amara plays through this server, and Jonas through the other. */
async function splitTable() {
  const teacher = await makeTeacher({ isAdmin: true });
  const { pupils, id: classId } = await makeClass(teacher);
  const matchId = await openMatch("get-it", pupils.slice(0, 2));
  const [amara, jonas] = [await live.connect(pupils[0]!), await other.connect(pupils[1]!)];
  const [hers, his] = [await amara.watch("match", { matchId }), await jonas.watch("match", { matchId })];
  await Promise.all([hers, his].map((watched) => watched.until(({ play }) => play)));
  return { teacher, classId, pupils, matchId, amara, jonas, hers, his };
}

/** Servers also catch up in the first beats after they meet, which would hide whether a fault makes them. */
async function pastFirstBeats() {
  const where = { renewedAt: { gt: new Date(Date.now() + 2000) } };
  await eventually(async () => expect(await db().serverLease.count({ where })).toBe(2));
}

/** Pauses the match as a server would that died between its commit and telling anyone. */
async function pauseUntold(matchId: string) {
  await inBatch(async (batch) => {
    batch.announce = () => {};
    batch.send(await batch.match(matchId), { type: "pause", paused: true });
    await batch.save();
  });
}

test("moves made at once through two servers are both judged, and both players are shown the result", async () => {
  const { amara, jonas, hers, his, matchId } = await splitTable();
  expect(await serversAt(matchId)).toEqual([serverId(), other.id]);
  const { centre, deal } = hers.latest.play!.view as { centre: unknown[]; deal: number };
  const ask = { type: "anotherCard", deal };
  const answers = await Promise.all([amara.play(hers.latest, ask), jonas.play(his.latest, ask)]);
  expect(answers).toEqual([{ refusal: null }, { refusal: null }]);
  const hasNewCard = ({ play }: MatchSnapshot) => (play!.view as { centre: unknown[] }).centre.length > centre.length;
  await Promise.all([hers.until(hasNewCard), his.until(hasNewCard)]);
});

test("a move sent to both servers counts once, and both show it", async () => {
  const [pupil] = (await makeClass(await makeTeacher())).pupils;
  const matchId = await openMatch("number-hunt", [pupil!, "easy"], { settings: { starter: 0 } });
  const tabs = [await live.connect(pupil!), await other.connect(pupil!)];
  const seen = await Promise.all(tabs.map((tab) => tab.watch("match", { matchId })));
  const { play } = await seen[0]!.until((snapshot) => hunt(snapshot)?.phase.name === "flip");
  const message = { matchId, seat: 0, moveId: "one", question: play!.questions[0]!, move: { type: "flip", place: 2 } };
  expect(await Promise.all(tabs.map((tab) => tab.send(message)))).toEqual([{ refusal: null }, { refusal: null }]);
  expect(await db().attempt.count()).toBe(1);

  await eventually(() => expect(seen[1]!.latest.play).toEqual(seen[0]!.latest.play));
});

test("a deadline and a bot's move each happen once, though both servers have had a timer for it", async () => {
  const teacher = await makeTeacher();
  const [pupil] = (await makeClass(teacher)).pupils;
  const matchId = await openMatch("number-hunt", [pupil!, "easy"], { settings: { starter: 1 } });
  const here = await (await live.connect(pupil!)).watch("match", { matchId });
  await here.until(({ play }) => play);
  const there = await (await other.connect(pupil!)).watch("match", { matchId });
  await eventually(async () => expect((await serversAt(matchId))[0]).toBe(other.id));
  const hasFlip = (snapshot: MatchSnapshot) => hunt(snapshot)?.caps.some(Boolean);
  const shown = await Promise.all([here.until(hasFlip), there.until(hasFlip)]);
  expect(hunt(shown[0])!.caps.filter(Boolean)).toHaveLength(1);
  expect(hunt(shown[1])!.caps).toEqual(hunt(shown[0])!.caps);
});

test("a lesson is shared: the live view shows work done through the other server, whose pupil hears of the end", async () => {
  const { pupils, sessionId, teacher, view, control } = await lessonOf("w");
  const client = await other.connect(pupils[0]!);
  const device = new Device(pupils[0]!, client, await client.watch("place", { sessionId }));
  await view.until(({ tables }) => tables[0]?.match);
  await device.add(1);
  await view.until(({ pupils: [shown] }) => shown!.slips === 1);
  await control({ type: "pause" });
  await device.sees(({ paused }) => paused);
  await endSession(teacher, sessionId);
  await device.place.until(({ status }) => status === "ended");
});

test("a removed pupil, a guest and a teacher taken off the class are cut off on the other server too", async () => {
  const { teacher, classId, pupils, matchId, amara, jonas } = await splitTable();
  const colleague = await makeTeacher();
  await addToClass(teacher, classId, colleague.id);
  const [guests, colleagues] = [await other.connect(newGuest()), await other.connect(colleague)];
  await colleagues.watch("match", { matchId });
  await removePupil(teacher, classId, pupils[1]!.id);
  await setGuestsAllowed(teacher, false);
  await takeOffClass(teacher, classId, colleague.id);
  await eventually(() => expect([jonas, guests, colleagues].filter(({ socket }) => socket.connected)).toEqual([]));
  expect(amara.socket.connected).toBe(true);
});

test("closing a tab on one server is not leaving, while another is open on the other", async () => {
  const { pupils, matchId } = await splitTable();
  const secondTab = await live.connect(pupils[1]!);
  await secondTab.watch("match", { matchId });
  await eventually(async () => expect(await serversAt(matchId)).toEqual([serverId(), serverId()]));
  secondTab.close();
  await eventually(async () => expect(await serversAt(matchId)).toEqual([serverId(), other.id]));
});

test("a server that could not hear catches up with matches, feeds and sign-outs", async () => {
  const { teacher, classId, pupils, matchId, jonas, his } = await splitTable();
  const colleague = await makeTeacher();
  await addToClass(teacher, classId, colleague.id);
  const overseen = await (await other.connect(colleague)).watch("match", { matchId });
  const [call, meis] = [await jonas.watch("call", null), await other.connect(pupils[2]!)];
  await pastFirstBeats();
  // Nothing is ever said of these, so only catching up can find them.
  await pauseUntold(matchId);
  await db().enrolment.updateMany({ where: { pupilId: pupils[2]!.id }, data: { removedAt: new Date() } });
  await db().teaching.deleteMany({ where: { teacherId: colleague.id } });
  const silenced = vi.spyOn(signals(), "emit").mockReturnValue(false);
  const sessionId = await startSession(teacher, classId, { game: "get-it", level: null, options: {} });
  silenced.mockRestore();

  expect([his.latest.paused, meis.socket.connected, overseen.isGone]).toEqual([false, true, false]);
  const cut = await db().$queryRaw`
    SELECT pg_terminate_backend(pid) AS cut FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = ${OTHER_NAME} AND query LIKE 'LISTEN%'`;
  expect(cut).toEqual([{ cut: true }]);
  await his.until(({ paused }) => paused);
  await call.until((data) => data.sessionId === sessionId);
  await eventually(() => expect([meis.socket.connected, overseen.isGone]).toEqual([false, true]));
  await changeMatches(async (batch) => batch.send(await batch.match(matchId), { type: "pause", paused: false }));
  await his.until(({ paused }) => !paused);
});

test("a server that stalled, and was taken for dead, marks its people present again", async () => {
  const { pupils, sessionId } = await lessonOf("w");
  const client = await other.connect(pupils[0]!);
  const { id: matchId } = await new Device(pupils[0]!, client, await client.watch("place", { sessionId })).sees();
  const marks = async () => [(await db().participant.findFirstOrThrow()).serverId, (await serversAt(matchId))[0]];
  expect(await marks()).toEqual([other.id, other.id]);
  await other.stall(() => eventually(async () => expect(await marks()).toEqual([null, null])));
  await eventually(async () => expect(await marks()).toEqual([other.id, other.id]));
});

test("when a server dies its deadlines are kept, its people are dropped, and what it never told is shown", async () => {
  const { pupils, matchId, amara, jonas } = await splitTable();
  const alone = await openMatch("get-it", [pupils[0]!, "easy"]);
  const untold = await amara.watch("match", { matchId: alone });
  await untold.until(({ play }) => play);
  await pastFirstBeats();
  // The other server writes this one last, so the timer of its countdown is there.
  const hunted = await openMatch("number-hunt", pupils.slice(0, 2));
  const counting = await amara.watch("match", { matchId: hunted });
  await eventually(async () => expect((await serversAt(hunted))[0]).toBe(serverId()));
  await jonas.watch("match", { matchId: hunted });
  await counting.until(({ play }) => play);
  await pauseUntold(alone);
  await other.kill();
  await counting.until((snapshot) => hunt(snapshot)?.phase.name === "flip");
  await eventually(async () => expect(await serversAt(matchId)).toEqual([serverId(), null]));
  await untold.until(({ paused }) => paused);
});
