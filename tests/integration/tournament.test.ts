import { afterEach, expect, test, vi } from "vitest";
import { TOURNAMENT_GAMES } from "@/lib/games/tournament/draw";
import { removePupil } from "@/lib/server/classes/change-pupils";
import { db } from "@/lib/server/db/client";
import { controlLesson } from "@/lib/server/sessions/controls";
import { leaveResult } from "@/lib/server/sessions/place";
import { endSession } from "@/lib/server/sessions/start";
import { endTournament, moveTournamentOn, setShowLeaders, startTournament } from "@/lib/server/tournaments/controls";
import { tournamentSessionOf } from "@/lib/server/tournaments/reading";
import { withLiveServer } from "@/tests/support/live";
import { storedMatch } from "@/tests/support/matches";
import { makeClass, makeTeacher } from "@/tests/support/people";
import { findNumbers, openLesson, type Entered } from "@/tests/support/tournament";

const live = withLiveServer();
afterEach(() => void vi.useRealTimers());

const NAMES = ["Amara", "Bo", "Cleo", "Dev", "Eli"];
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000 });
const skip = (ms: number) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
const storedLeft = async () => (await db().tournament.findFirstOrThrow()).leftMs;

async function inFirstRound(size: number, choices = {}, joining = size) {
  const lesson = await openLesson(live, NAMES.slice(0, size));
  await lesson.start(choices);
  const all = await lesson.joinAll(lesson.pupils.slice(0, joining));
  await lesson.press("break", 1);
  await lesson.reach("round", 1);
  return { ...lesson, all, amara: all[0]!, bo: all[1]! };
}

async function rivalOf(pupil: Entered, all: Entered[]) {
  const { seats } = await storedMatch(await pupil.seated());
  return all.find((other) => other !== pupil && seats.some(({ pupilId }) => pupilId === other.id));
}

test("five pupils play a whole tournament, and then go back to their tables", async () => {
  const { all, reach, press, leave, board, sessionId } = await inFirstRound(5, { rounds: 3 });
  const wins = new Map(all.map(({ name }) => [name, 0]));
  const meetings: string[] = [];
  for (const round of [1, 2, 3]) {
    await reach("round", round);
    const rivals = await Promise.all(all.map((pupil) => rivalOf(pupil, all)));
    for (const [index, pupil] of all.entries()) {
      const rival = rivals[index];
      await pupil.mine.until((mine) => mine?.round === round && mine.phase === "round");
      expect(pupil.mine.latest?.playing).toMatchObject({ kind: "counted", rivals: rival ? [rival.name] : [] });
    }
    for (const [index, pupil] of all.entries()) {
      const rival = rivals[index];
      if (rival && rival.name < pupil.name) continue;
      meetings.push(`${pupil.name} v ${rival?.name ?? "bot"}`);
      await findNumbers(pupil, all, 8);
      wins.set(pupil.name, wins.get(pupil.name)! + 1);
    }
    if (round === 3) break;
    await reach("break", round + 1);
    await (round === 1 ? leave(100) : press("break", 3));
  }
  expect(new Set(meetings).size).toBe(9);
  expect(meetings.filter((meeting) => meeting.endsWith("bot"))).toHaveLength(3);

  const points = Object.fromEntries([...wins].map(([name, won]) => [name, 3 + 2 * won]));
  const { standings } = await reach("finale", 3);
  expect(Object.fromEntries(standings.map((row) => [row.name, row.points]))).toEqual(points);
  for (const { name, mine } of all) {
    expect(await mine.until((now) => now?.phase === "finale")).toMatchObject({ points: points[name] });
  }
  expect(await board.until((now) => now?.phase === "finale")).toMatchObject({ gamesPlayed: 9, leaders: null });
  expect(JSON.stringify(board.updates)).not.toMatch(/points|score|outcome|place/);
  expect(await db().attempt.count({ where: { sessionId, kind: "flip" } })).toBeGreaterThanOrEqual(9 * 5);

  await leave(100);
  await all[0]!.mine.until((mine) => mine === null);
  for (const { place } of all) await place.until((now) => now.status === "seated" && now.game === "get-it");
});

test("starting stops the games at the tables, and the first round begins by itself", async () => {
  const lesson = await openLesson(live, NAMES.slice(0, 2));
  const [amara] = await lesson.joinAll();
  const before = await amara!.seated();
  await Promise.all([lesson.start(), lesson.start()]);
  expect(await db().tournament.count()).toBe(1);
  expect((await storedMatch(before)).finishedAt).not.toBeNull();
  await lesson.leave(100);
  await lesson.reach("round", 1);
  expect((await storedMatch(await amara!.seated())).table.settings).toMatchObject({ caps: 8, bestOf: 1, flame: true });
});

test("at the cap the pupil who is ahead wins, a level game is drawn, and each is told", async () => {
  const { all, amara, leave, reach } = await inFirstRound(4);
  const rival = (await rivalOf(amara, all))!;
  const matchId = await findNumbers(amara, all, 2);
  await leave(100);
  const { standings } = await reach("break", 2);
  expect(standings.map(({ points }) => points)).toEqual([3, 2, 2, 1]);
  expect([standings[0]!.name, standings[3]!.name]).toEqual(["Amara", rival.name]);
  expect(await amara.mine.until((now) => now?.phase === "break")).toMatchObject({ latest: "won", playing: null });
  expect(await rival.mine.until((now) => now?.phase === "break")).toMatchObject({ latest: "played", points: 1 });
  const { result, mine } = (await amara.client.watch("match", { matchId })).latest;
  expect(result).toMatchObject({ cutShort: true, winners: mine });
});

test("each game is played in turn, and can be cut short before anyone has moved", async () => {
  const { amara, press, reach } = await inFirstRound(3, { games: TOURNAMENT_GAMES, rounds: 3 });
  const games = [];
  for (const round of [1, 2, 3]) {
    await press("break", round);
    games.push((await storedMatch(await amara.seated())).game);
    await Promise.all([press("round", round), press("round", round)]);
  }
  expect(games.toSorted()).toEqual(TOURNAMENT_GAMES.toSorted());
  expect((await reach("finale", 3)).standings.map(({ points }) => points)).toEqual([6, 6, 6]);
});

test("whoever finishes early plays a bot for fun, which gives no points and holds nobody up", async () => {
  const { all, amara, press, reach } = await inFirstRound(4);
  await leaveResult(amara.actor, await findNumbers(amara, all, 8));
  await amara.mine.until((mine) => mine?.playing?.kind === "friendly");
  await leaveResult(amara.actor, await findNumbers(amara, all, 8));
  const friendly = await amara.seated();
  await press("round", 1);
  expect((await reach("break", 2)).tables).toHaveLength(2);
  expect(await amara.mine.until((mine) => mine?.phase === "break")).toMatchObject({ points: 3, playing: null });
  expect((await storedMatch(friendly)).finishedAt).not.toBeNull();
});

test("the last game of a round to finish stays on its players' screens", async () => {
  const { all, amara, reach } = await inFirstRound(2);
  const matchId = await findNumbers(amara, all, 8);
  await reach("break", 2);
  expect(await Promise.all(all.map((pupil) => pupil.seated()))).toEqual([matchId, matchId]);
});

test("a latecomer's game counts in the first half of a round, and everyone who is there is paired in the next", async () => {
  const { pupils, join, leave, press, reach, bo, desk } = await inFirstRound(4, {}, 2);
  const cleo = await join(pupils[2]!);
  await cleo.mine.until((mine) => mine?.playing?.kind === "counted");
  await leave(100_000);
  const dev = await join(pupils[3]!);
  await dev.mine.until((mine) => mine?.playing?.kind === "friendly");
  bo.client.close();
  await desk.until(({ awayIds }) => awayIds.includes(bo.id));
  await press("round", 1);
  await press("break", 2);
  const { tables, standings } = await reach("round", 2);
  const playing = tables
    .filter(({ round }) => round === 2)
    .flatMap(({ sides }) => sides.flatMap((side) => side.pupils));
  expect(playing.map(({ name }) => name).sort()).toEqual(["Amara", "Cleo", "Dev"]);
  expect(standings.find(({ name }) => name === "Bo")).toMatchObject({ points: 2 });
});

test("an early learner keeps their own game throughout, and a mixed table gives each their own level", async () => {
  const lesson = await openLesson(live, NAMES.slice(0, 3));
  await db().pupil.updateMany({ where: { name: "Amara" }, data: { level: "early" } });
  await db().pupil.updateMany({ where: { name: "Bo" }, data: { level: "gold" } });
  const [amara, bo] = await lesson.joinAll();
  const own = await amara!.seated();
  await lesson.start({ games: ["same-number-hunt"], rounds: 1 });
  await lesson.press("break", 1);
  const { table } = await storedMatch(await bo!.seated());
  expect(table.chairs.map(({ seat }) => seat.level).sort()).toEqual(["gold", "white"]);
  expect(table.settings).toMatchObject({ firstTo: 3, lookSeconds: 15 });
  await lesson.press("round", 1);
  await lesson.press("finale", 1);
  expect((await lesson.reach("over", 1)).standings.map(({ name }) => name)).toEqual(["Bo", "Cleo"]);
  expect(await storedMatch(await amara!.seated())).toMatchObject({ id: own, game: "get-it-early", finishedAt: null });
  expect(amara!.mine.updates).toEqual([null]);
});

test("two pupils who are kept apart never meet", async () => {
  const lesson = await openLesson(live, NAMES.slice(0, 2));
  const [firstId, secondId] = lesson.pupils.map(({ id }) => id).sort() as [string, string];
  await db().separation.create({ data: { classId: lesson.classId, firstId, secondId } });
  await lesson.start();
  const [amara, bo] = await lesson.joinAll();
  await lesson.press("break", 1);
  expect(await amara!.seated()).not.toBe(await bo!.seated());
});

test("a pupil who is taken out keeps their seat and points, and misses only the rounds that start without them", async () => {
  const { teacher, sessionId, all, amara, press, reach } = await inFirstRound(3);
  const control = (type: "takeOut" | "putBack") => controlLesson(teacher, sessionId, { type, pupilId: amara.id });
  const matchId = await findNumbers(amara, all, 2);
  await control("takeOut");
  await control("putBack");
  expect(await amara.seated()).toBe(matchId);
  await control("takeOut");
  await press("round", 1);
  await press("break", 2);
  const { tables, standings } = await reach("round", 2);
  expect(tables.filter(({ round }) => round === 2)).toHaveLength(1);
  expect(standings[0]).toMatchObject({ name: "Amara", points: 3 });
  await control("putBack");
  expect(await amara.seated()).not.toBe(matchId);
  await amara.mine.until((mine) => mine?.round === 2 && mine.playing?.kind === "counted");
});

test("two on one device play as one side, and both get its points", async () => {
  const { teacher, sessionId, pupils, joinAll, start, press, reach } = await openLesson(live, NAMES.slice(0, 3));
  await start();
  const all = await joinAll(pupils.slice(0, 2));
  await controlLesson(teacher, sessionId, { type: "pair", pupilId: pupils[0]!.id, otherId: pupils[2]!.id });
  await press("break", 1);
  expect((await all[1]!.mine.until((mine) => mine?.playing))?.playing).toMatchObject({ rivals: ["Amara", "Cleo"] });
  await findNumbers(all[0]!, all, 8);
  const { standings } = await reach("break", 2);
  expect(standings.map(({ name, points }) => `${name} ${points}`)).toEqual(["Amara 3", "Cleo 3", "Bo 1"]);
});

test("the cap does not run while the class is paused", async () => {
  const { teacher, sessionId, amara, board, press } = await inFirstRound(2);
  const pause = (paused: boolean) => controlLesson(teacher, sessionId, { type: paused ? "pause" : "resume" });
  await pause(true);
  const before = await storedLeft();
  expect((await board.until((now) => now?.paused))?.time.running).toBe(false);
  skip(10 * 60_000);
  await pause(false);
  expect(await storedLeft()).toBeGreaterThan(before - 1000);
  expect((await storedMatch(await amara.seated())).finishedAt).toBeNull();
  await eventually(async () => expect(await storedLeft()).toBeLessThan(before - 1000));

  await press("round", 1);
  await pause(true);
  await expect(press("break", 2)).rejects.toThrow("The lesson is paused");
});

test("a restart in mid-round keeps the pairings, the scores and the time", async () => {
  const { all, amara, desk, leave, reach } = await inFirstRound(4);
  const matchId = await findNumbers(amara, all, 3);
  const before = await storedLeft();
  await live.restart(() => skip(10 * 60_000));
  await eventually(async () => expect(await db().participant.count({ where: { serverId: { not: null } } })).toBe(4));
  expect(await storedLeft()).toBeGreaterThan(before - 60_000);
  expect(await storedMatch(await amara.seated())).toMatchObject({ id: matchId, finishedAt: null });
  expect(desk.latest.tournament?.tables).toHaveLength(2);
  await leave(100);
  expect((await reach("break", 2)).standings[0]).toMatchObject({ name: "Amara", points: 3 });
});

test("the clock waits while no pupil is there, and then gives the others time to arrive", async () => {
  const { start, leave, press, join, pupils, board } = await openLesson(live, NAMES);
  await start();
  await leave(0);
  expect(await board.until((now) => now?.time.leftMs === 0)).toMatchObject({
    phase: "break",
    time: { running: false },
  });
  await expect(press("break", 1)).rejects.toThrow("No pupil is here");
  await join(pupils[0]!);
  expect(await board.until((now) => now?.time.running)).toMatchObject({ phase: "break" });
});

test("the projector is told of leaders only when asked, of whole rounds, and of nobody else's points", async () => {
  const { teacher, sessionId, all, amara, board, press } = await inFirstRound(4);
  await setShowLeaders(teacher, sessionId, true);
  await findNumbers(amara, all, 8);
  const during = await board.until((now) => now?.tables.some(({ decided }) => decided));
  expect(during).toMatchObject({ leaders: null, tables: [{ sides: [[{ name: "Amara" }], [{}]] }, {}] });
  await press("round", 1);
  const after = await board.until((now) => now?.phase === "break");
  expect(after?.leaders).toMatchObject({ named: [{ name: "Amara", points: 3 }] });
  expect(JSON.stringify(after)).not.toMatch(/Bo|Cleo|Dev/);
  await setShowLeaders(teacher, sessionId, false);
  await board.until((now) => now?.leaders === null);
});

test("a game that was struck out gives no points, and a pupil who left the class is not listed", async () => {
  const { teacher, classId, sessionId, all, amara, bo, reach } = await inFirstRound(4);
  await findNumbers(amara, all, 1);
  await db().seat.updateMany({ where: { pupilId: amara.id }, data: { struckOut: true } });
  await removePupil(teacher, classId, bo.id);
  await endTournament(teacher, sessionId);
  const { standings } = await reach("finale", 1);
  expect(standings.map(({ name }) => name).sort()).toEqual(["Amara", "Cleo", "Dev"]);
  expect(standings.at(-1)).toMatchObject({ name: "Amara", points: 0 });
});

test("a tournament ended in a break counts the rounds played, and its standings outlast the lesson", async () => {
  const { teacher, classId, sessionId, press, reach, desk, start } = await inFirstRound(2);
  await press("round", 1);
  await endTournament(teacher, sessionId);
  await reach("finale", 1);
  await endSession(teacher, sessionId);
  expect((await desk.until(({ lessonEnded }) => lessonEnded)).tournament).toMatchObject({
    phase: "over",
    standings: [{}, {}],
  });
  expect(await tournamentSessionOf(teacher, classId)).toBe(sessionId);
  await expect(start()).rejects.toMatchObject({ code: "notFound" });
});

test("bad choices are refused by name, and nobody else can watch or steer", async () => {
  const { start, sessionId, pupils, classId } = await openLesson(live, NAMES);
  await expect(start({ games: [] })).rejects.toThrow("Tick at least one game.");
  await expect(start({ games: ["get-it-early"] })).rejects.toThrow("no short form");
  await expect(start({ rounds: 9 })).rejects.toThrow("1 to 8 rounds");
  await expect(start({ capMinutes: NaN })).rejects.toThrow("1 to 15 minutes");
  await start();

  const other = await makeTeacher();
  const choices = { games: ["get-it"], rounds: 1, capMinutes: 1, showLeaders: true };
  for (const attempt of [
    () => startTournament(other, sessionId, choices),
    () => moveTournamentOn(other, sessionId, { phase: "break", round: 1 }),
    () => endTournament(other, sessionId),
    () => setShowLeaders(other, sessionId, true),
    () => tournamentSessionOf(other, classId),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ code: "notFound" });
  }
  for (const client of [await live.connect(other), await live.connect(pupils[0]!)]) {
    await expect(client.watch("tournamentDesk", { sessionId })).rejects.toThrow("notFound");
    await expect(client.watch("tournamentBoard", { sessionId })).rejects.toThrow("notFound");
  }
  const stranger = await live.connect((await makeClass(other)).pupils[0]!);
  await expect(stranger.watch("myTournament", { sessionId })).rejects.toThrow("notFound");
});
