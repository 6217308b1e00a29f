import { expect, test } from "vitest";
import type { View } from "@/lib/games/get-it/view-types";
import { MINUTE_MS } from "@/lib/learning/durations";
import type { MatchSnapshot } from "@/lib/live/protocol";
import { actorFromCookies } from "@/lib/server/auth/cookies";
import { setLevels } from "@/lib/server/classes/change-pupils";
import { db } from "@/lib/server/db/client";
import { keepApart } from "@/lib/server/sessions/apart";
import { changeLesson } from "@/lib/server/sessions/change";
import { controlLesson } from "@/lib/server/sessions/controls";
import { saveGroups, seatingPlansOf } from "@/lib/server/sessions/groups";
import { acceptSuggestions } from "@/lib/server/sessions/placement";
import { changeGame, reshuffle } from "@/lib/server/sessions/rearrange";
import { endSession, repeatSession, startSession } from "@/lib/server/sessions/start";
import { strikeOut } from "@/lib/server/sessions/strike-out";
import { summaryOf } from "@/lib/server/sessions/summary";
import { eventually, ownView, skip, withLessons } from "@/tests/support/lessons";
import { cookieFor, makeClass, makeTeacher } from "@/tests/support/people";

const { live, lessonOf } = withLessons();
const getIt = (snapshot: MatchSnapshot) => snapshot.play?.view as View | undefined;
const hasColour = (colour: string) => (seen: MatchSnapshot) => seen.play && ownView(seen).target?.colour === colour;
const stored = (id: string) => db().session.findUniqueOrThrow({ where: { id } });

test("a pause stops every clock and move, reaches a latecomer, and does not count toward the time limit", async () => {
  const { seat, join, control, view, sessionId } = await lessonOf("wwew", { minutes: 10 });
  const [amara, , chen] = await seat(3);
  const before = await amara.sees();
  await control({ type: "pause" });
  const [paused] = await Promise.all([amara, chen].map((device) => device.sees((seen) => seen.paused)));
  expect(paused).toMatchObject({ play: null, clock: { running: false } });
  expect(await amara.client.play(before, { type: "undo" })).toEqual({ refusal: { refused: "paused" } });
  expect((await join(3)).place.latest).toEqual({ status: "waiting", paused: true });
  // The view may still show the pause under which the class was seated, but that one had no latecomer.
  const { leftMs } = await view.until((seen) => seen.paused && seen.pupils[3]!.status === "waiting");
  skip(20 * MINUTE_MS);
  await control({ type: "pause" });
  await control({ type: "resume" });
  const { endsAt, touchedAt } = await stored(sessionId);
  expect(+endsAt! - +touchedAt!).toBe(leftMs);
  expect(getIt(await amara.sees())!.centre).toEqual(getIt(before)!.centre);
  skip(10 * MINUTE_MS);
  await amara.place.until(({ status }) => status === "ended");
  expect(await stored(sessionId)).toMatchObject({ endedBy: "time", endedAt: endsAt });
});

test("a limit can be set and lifted, and a forgotten session ends itself, as of when it was last used", async () => {
  const { seat, control, view, sessionId } = await lessonOf("ww");
  const [amara] = await seat();
  await control({ type: "limit", minutes: 5 });
  await view.until(({ leftMs }) => leftMs! > 4 * MINUTE_MS);
  await control({ type: "limit", minutes: null });
  skip(30 * MINUTE_MS);
  await amara.add();
  const { at } = await db().attempt.findFirstOrThrow();
  skip(30 * MINUTE_MS);
  await eventually(async () => expect(+(await stored(sessionId)).tendAt!).toBe(+at + 45 * MINUTE_MS));
  skip(16 * MINUTE_MS);
  await view.until(({ endedAt }) => endedAt);
  expect(await stored(sessionId)).toMatchObject({ endedBy: "forgotten", endedAt: at });
  expect(await db().match.count({ where: { finishedAt: null } })).toBe(0);
});

test("the game changes with nobody joining again: work is kept, and the early learner follows only to an early form", async () => {
  const { seat, teacher, sessionId } = await lessonOf("wwe");
  const [amara, ben, chen] = await seat();
  const early = chen.matchId;
  await amara.add();
  await changeGame(teacher, sessionId, { game: "get-it", level: null, options: { variant: "basic" } });
  expect(await db().match.findUniqueOrThrow({ where: { id: early } })).toMatchObject({ finishedAt: null });
  await changeGame(teacher, sessionId, { game: "number-hunt", level: null, options: { caps: 8 } });
  skip(5000);
  const hunts = await Promise.all(
    [amara, ben, chen].map((device) => device.sees(({ game }) => game === "number-hunt")),
  );
  expect(hunts[1]!.id).toBe(hunts[0]!.id);
  expect((await db().match.findUniqueOrThrow({ where: { id: hunts[2]!.id } })).state).toContain('"early":true');
  expect(await db().attempt.count({ where: { pupilId: amara.id, kind: "step" } })).toBe(1);
  expect((await db().match.findUniqueOrThrow({ where: { id: hunts[0]!.id } })).state).toContain('"caps":8');
});

test("a level or a pace changes in mid-match, from the live view or from the Pupils tab", async () => {
  const { seat, control, teacher, classId, tablesBecome } = await lessonOf("www");
  const [amara, ben, chen] = await seat();
  const { matchId } = amara;
  await control({ type: "level", pupilId: amara.id, level: "gold" });
  await setLevels(teacher, classId, { pupilIds: [ben.id], level: "gold" });
  await control({ type: "pace", pupilId: chen.id, pace: "untimed" });
  await Promise.all([amara, ben].map((device) => device.sees(hasColour("gold"))));
  expect((await amara.sees((seen) => getIt(seen)?.pace === "untimed")).id).toBe(matchId);
  // Either way, work from before the change no longer says that they are ready to move on.
  expect(await db().pupil.count({ where: { level: "gold", stagedAt: { not: null } } })).toBe(2);
  await setLevels(teacher, classId, { pupilIds: [chen.id], level: "early" });
  await chen.sees(({ game }) => game === "get-it-early");
  await tablesBecome("AB");
  await control({ type: "level", pupilId: chen.id, level: "white" });
  skip(5000);
  await chen.sees(({ id, mine }) => id === matchId && mine.length === 1);
});

test("with one level for everyone, an exception is for this lesson, and a change on the Pupils tab still counts", async () => {
  const { seat, control, teacher, classId } = await lessonOf("wge", { level: "gold" });
  const [amara, ben, chen] = await seat();
  await chen.sees(hasColour("gold"));
  await control({ type: "level", pupilId: ben.id, level: "white" });
  await setLevels(teacher, classId, { pupilIds: [chen.id], level: "white" });
  await Promise.all([ben, chen].map((device) => device.sees(hasColour("white"))));
  await control({ type: "visited", pupilId: chen.id });
  await Promise.all([amara.sees(hasColour("gold")), chen.sees(hasColour("white"))]);
  expect(await db().pupil.findUnique({ where: { id: ben.id } })).toMatchObject({ level: "gold" });
});

test("a pupil taken out by mistake holds nobody up, and is put back with their work intact", async () => {
  const { seat, control, view } = await lessonOf("www");
  const [amara, ben] = await seat();
  await amara.add();
  const before = await amara.sees((seen) => ownView(seen).steps.length === 1);
  await control({ type: "takeOut", pupilId: amara.id });
  await amara.place.until(({ status }) => status === "out");
  await ben.sees(({ players }) => players[before.mine[0]!]!.presence === "away");
  await view.until(({ pupils }) => pupils[0]!.status === "out");
  await control({ type: "putBack", pupilId: amara.id });
  const after = await amara.sees(({ players }) => players.every(({ presence }) => presence === "here"));
  expect([after.id, after.mine]).toEqual([before.id, before.mine]);
  expect(ownView(after)).toMatchObject({ steps: ownView(before).steps, target: ownView(before).target });
});

test("A3: the teacher moves on a table that has no clock", async () => {
  const { seat, control } = await lessonOf("ww", { options: { thinkingSeconds: null } });
  const [amara] = await seat();
  const before = await amara.sees();
  await control({ type: "moveOn", matchId: before.id });
  await amara.sees((seen) => getIt(seen)!.centre.length === getIt(before)!.centre.length + 1);
  const other = await lessonOf("w");
  await expect(other.control({ type: "moveOn", matchId: before.id })).rejects.toThrow("just finished");
});

test("under another activity pause, take out, level and end still work, and tables cannot be moved", async () => {
  const { seat, control, teacher, sessionId, pupils } = await lessonOf("wwww");
  const [amara, ben] = await seat(3);
  const inLesson = () =>
    changeLesson(teacher, sessionId, async (_, lesson) => lesson.pupils.map(({ id }) => id).sort());
  await db().session.update({ where: { id: sessionId }, data: { activity: "something else" } });
  await control({ type: "takeOut", pupilId: ben.id });
  await control({ type: "pair", pupilId: amara.id, otherId: pupils[3]!.id });
  expect(await inLesson()).toEqual([amara.id, pupils[2]!.id].sort());
  await control({ type: "level", pupilId: amara.id, level: "gold" });
  await amara.sees(hasColour("gold"));
  await control({ type: "pause" });
  await amara.sees(({ paused }) => paused);
  await expect(reshuffle(teacher, sessionId, {})).rejects.toThrow("back to its tables");
  await endSession(teacher, sessionId);
  await ben.place.until(({ status }) => status === "ended");
});

test("a pair's work is time practised for both and colours neither's facts, until they are split", async () => {
  const { seat, join, control, pupils } = await lessonOf("www");
  const [amara, ben] = await seat(2);
  await control({ type: "pair", pupilId: amara.id, otherId: pupils[2]!.id });
  await ben.sees(({ players }) => players.some((player) => player.pupils.length === 2));
  await expect(control({ type: "pair", pupilId: ben.id, otherId: pupils[2]!.id })).rejects.toThrow("already in a pair");
  await amara.add(1);
  const [hers, his] = await db().dayTotal.findMany();
  expect([hers, his]).toMatchObject(Array(2).fill({ attempts: 1, firstTries: 0, practisedMs: hers!.practisedMs }));
  expect(await db().pupilFact.count()).toBe(0);
  const chen = await join(2);
  expect(chen.place.latest).toMatchObject({ status: "sharing", partner: "Amara" });
  await control({ type: "unpair", pupilId: amara.id });
  skip(5000);
  await chen.sees();
  await amara.add();
  expect(await db().attempt.findMany({ where: { paired: false } })).toMatchObject([{ pupilId: amara.id }]);
});

test("either of a pair may be the one signed in, and a pair ends when one is taken out", async () => {
  const { seat, join, control, pupils, view } = await lessonOf("ee");
  const [amara] = await seat(1);
  await control({ type: "pair", pupilId: amara.id, otherId: pupils[1]!.id });
  amara.client.close();
  await view.until((seen) => seen.pupils[0]!.status === "away");
  const ben = await join(1);
  await ben.place.until((place) => place.status === "seated" && place.partner === "Amara");
  await control({ type: "takeOut", pupilId: amara.id });
  await ben.sees(({ players }) => players[0]!.pupils.length === 1);
});

test.each([true, false])(
  "ending keeps unfinished work, and with shared devices %s signs pupils out",
  async (shared) => {
    const { seat, teacher, classId, sessionId } = await lessonOf("ww");
    await db().class.update({ where: { id: classId }, data: { sharedDevices: shared } });
    const [amara] = await seat();
    const cookie = await cookieFor(amara.pupil);
    await amara.add();
    await endSession(teacher, sessionId);
    expect(await db().attempt.findMany({ where: { pupilId: amara.id } })).toMatchObject([
      { kind: "step" },
      { kind: "target", outcome: "unreached" },
    ]);
    expect(await actorFromCookies(cookie)).toEqual(shared ? null : amara.pupil);
    await eventually(() => expect(amara.client.socket.connected).toBe(!shared));
  },
);

test("choices that make no sense are refused by name, and start nothing", async () => {
  const teacher = await makeTeacher();
  const { id } = await makeClass(teacher);
  const start = (more: object) => startSession(teacher, id, { game: "get-it", level: null, options: {}, ...more });
  await expect(start({ game: "get-it-early" })).rejects.toThrow("Early learners get");
  await expect(start({ options: { wins: 99 } })).rejects.toThrow("choice of wins");
  await expect(start({ tableSize: 7 })).rejects.toThrow("seats 2 to 6");
  await expect(start({ minutes: 0 })).rejects.toThrow("1 to 180 minutes");
  await expect(start({ groupingId: "gone" })).rejects.toThrow("deleted");
  expect(await db().session.count()).toBe(0);
});

test("another teacher, and a pupil, can neither see nor control a lesson", async () => {
  const { seat, sessionId, classId, teacher, control } = await lessonOf("ww");
  const [amara, ben] = await seat();
  const other = await makeTeacher();
  const stranger = (await makeClass(other)).pupils[0]!;
  const tries = [
    () => controlLesson(other, sessionId, { type: "pause" }),
    () => changeGame(other, sessionId, { game: "get-it", level: null, options: {} }),
    ...[endSession, repeatSession, summaryOf, acceptSuggestions].map((act) => () => act(other, sessionId)),
    () => reshuffle(other, sessionId, {}),
    () => saveGroups(other, sessionId, "Mine"),
    () => seatingPlansOf(other, classId),
    () => keepApart(other, classId, { first: amara.id, second: ben.id }),
    () => strikeOut(other, amara.matchId!, amara.id),
    () => keepApart(teacher, classId, { first: amara.id, second: stranger.id }),
    () => control({ type: "pair", pupilId: amara.id, otherId: stranger.id }),
    () => control({ type: "pace", pupilId: stranger.id, pace: "double" }),
  ];
  for (const act of tries) await expect(act()).rejects.toMatchObject({ code: "notFound" });
  await expect((await live.connect(other)).watch("lesson", { sessionId })).rejects.toThrow("notFound");
  await expect(amara.client.watch("lesson", { sessionId })).rejects.toThrow("notFound");
  await expect((await live.connect(stranger)).watch("place", { sessionId })).rejects.toThrow("notFound");
});
