import { expect, test } from "vitest";
import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import type { View } from "@/lib/games/same-number-hunt/view";
import type { MatchSnapshot } from "@/lib/live/protocol";
import { startChallenge, endChallenge } from "@/lib/server/challenges/change";
import { movePupils } from "@/lib/server/classes/move-pupils";
import { db } from "@/lib/server/db/client";
import { changeProjector } from "@/lib/server/projector/controls";
import { earnedIn } from "@/lib/server/projector/goal";
import { changeLesson } from "@/lib/server/sessions/change";
import { leaveResult } from "@/lib/server/sessions/place";
import { finishMatches } from "@/lib/server/sessions/seat";
import { endSession, startSession } from "@/lib/server/sessions/start";
import { DEAL, takeChallenge } from "@/tests/support/class-challenge";
import { withLiveServer } from "@/tests/support/live";
import { makeClass, makeTeacher } from "@/tests/support/people";

const live = withLiveServer();

const NAMES = ["Amara Okafor", "Jonas Berg", "Mei Lin", "Sam Reed", "Sam Stone", "Zoë Hart"];
const ANY_NAME = /Amara|Jonas|Mei|Sam|Zoë/;

async function lesson(game: GameId = "get-it", options: AnySettings = {}) {
  const teacher = await makeTeacher();
  const { id: classId, pupils } = await makeClass(teacher, { names: NAMES });
  const sessionId = await startSession(teacher, classId, { game, level: null, options });
  const client = await live.connect(teacher);
  return { teacher, classId, pupils, sessionId, client, wall: await client.watch("projector", { sessionId }) };
}

test("nobody but the class's teacher can watch or change the projector", async () => {
  const { pupils, sessionId } = await lesson();
  const other = await makeTeacher({ isAdmin: true });
  for (const actor of [other, pupils[0]!]) {
    const client = await live.connect(actor);
    for (const feed of ["projector", "projectorTable", "projectorControls", "challenge"] as const) {
      await expect(client.watch(feed, { sessionId })).rejects.toThrow("notFound");
    }
  }
  await expect(changeProjector(other, { sessionId, topFive: true })).rejects.toMatchObject({ code: "notFound" });
});

test("the lobby names pupils as they arrive, by no more than tells them apart, and never those who have not", async () => {
  const { pupils, sessionId, wall } = await lesson();
  expect(wall.latest.scene).toEqual({ kind: "lobby", held: false, arrived: [] });
  for (const [count, pupil] of [pupils[3]!, pupils[0]!].entries()) {
    await (await live.connect(pupil)).watch("place", { sessionId });
    await wall.until(({ scene }) => scene.kind === "lobby" && scene.arrived.length === count + 1);
  }
  expect(wall.latest.scene).toMatchObject({ arrived: [{ name: "Sam R." }, { name: "Amara" }] });
  expect(JSON.stringify(wall.updates)).not.toMatch(/Okafor|Jonas|Mei|Zoë/);
});

test("the goal counts successes alone, names nobody until asked, and outlasts a restart", async () => {
  const { teacher, classId, pupils, sessionId, wall } = await lesson();
  await startChallenge(teacher, classId, DEAL);
  const players = await Promise.all(pupils.map(async (pupil) => takeChallenge(await live.connect(pupil), sessionId)));
  await players[0]!.type("100 - 20 + 4");
  await players[1]!.type("7 * (10 + 2)");
  await players[2]!.type("100 - 20");
  await endChallenge(teacher, sessionId);

  // Everyone is here and stars are coming in, so the lobby has given way by itself.
  const goal = { stars: 10, pictures: 0, tilesTurned: 5, tiles: 36, starsToGo: 62 };
  expect((await wall.until(({ scene }) => scene.kind === "goal")).scene).toEqual({ kind: "goal", goal, top: null });
  await changeProjector(teacher, { sessionId, topFive: true });
  const { scene } = await wall.until(({ scene }) => scene.kind === "goal" && scene.top);
  expect(JSON.stringify(scene).match(new RegExp(ANY_NAME, "g"))?.sort()).toEqual(["Amara", "Jonas"]);

  await live.restart();
  const again = await (await live.connect(teacher)).watch("projector", { sessionId });
  expect(again.latest.scene).toEqual(scene);
  await endSession(teacher, sessionId);
  expect((await again.until(({ scene }) => scene.kind === "ending")).scene).toEqual({ kind: "ending", goal });
});

test("the projector of a lesson that has ended is told of its own class's next one", async () => {
  const { teacher, classId, sessionId, wall } = await lesson();
  const choices = { game: "get-it", level: null, options: {} };
  expect(wall.latest.nextId).toBeNull();
  await startSession(teacher, (await makeClass(teacher, { name: "Oak" })).id, choices);
  await endSession(teacher, sessionId);
  expect((await wall.until(({ scene }) => scene.kind === "ending")).nextId).toBeNull();
  const next = await startSession(teacher, classId, choices);
  expect((await wall.until(({ nextId }) => nextId)).nextId).toBe(next);
});

test("a table on the projector has no names and no wrong calls, and is followed to its next game", async () => {
  const { teacher, pupils, sessionId, client } = await lesson("same-number-hunt", { lookSeconds: 3 });
  const two = pupils.slice(0, 2);
  const players = await Promise.all(two.map((pupil) => live.connect(pupil)));
  const [hers] = await Promise.all(players.map((player) => takeChallenge(player, sessionId)));
  const controls = await client.watch("projectorControls", { sessionId });
  const [{ matchId, names }] = (await controls.until(({ tables }) => tables.length === 1)).tables as [
    { matchId: string; names: string[] },
  ];
  expect(names.sort()).toEqual(["Amara", "Jonas"]);
  await changeProjector(teacher, { sessionId, matchId });
  const table = await client.watch("projectorTable", { sessionId });

  const viewOf = (snapshot: MatchSnapshot | null) => snapshot?.play?.view as View | undefined;
  const inPhase = (name: string) => hers!.match.until((snapshot) => viewOf(snapshot)?.phase.name === name);
  const { faces } = viewOf(await inPhase("look"))!;
  const numbers = faces.flatMap((face, tile) => (typeof face === "number" ? [tile] : [])).slice(0, 3);
  await players[0]!.play(await inPhase("open"), { type: "buzz" });
  await players[0]!.play(await inPhase("answer"), { type: "call", tiles: numbers });
  expect(viewOf(await inPhase("flash"))!.faces.filter((face) => face !== null)).toHaveLength(3);
  await inPhase("answer");
  const rival = 1 - hers!.match.latest.mine[0]!;
  await table.until((snapshot) => {
    const phase = viewOf(snapshot)?.phase;
    return phase?.name === "answer" && phase.seat === rival;
  });

  const afterLook = table.updates.flatMap((snapshot) => viewOf(snapshot) ?? []).filter(({ hunt }) => hunt);
  expect(afterLook.some(({ phase }) => phase.name === "open" && phase.until === null)).toBe(true);
  expect(afterLook.flatMap(({ faces }) => faces).filter((face) => face !== null)).toEqual([]);
  expect(JSON.stringify(table.updates)).not.toMatch(/"flash"|"wrong"|"misses":[1-9]/);

  await changeLesson(teacher, sessionId, (batch) => finishMatches(batch, sessionId));
  await table.until((snapshot) => snapshot?.result);
  for (const pupil of two) await leaveResult(pupil, matchId);
  await table.until((snapshot) => snapshot && snapshot.id !== matchId);
  expect(JSON.stringify(table.updates)).not.toMatch(ANY_NAME);
  await expect(changeProjector(teacher, { sessionId, matchId })).rejects.toThrow(/moved on/);
});

test("a game for one is never offered or shown", async () => {
  const { teacher, pupils, sessionId, client } = await lesson("same-number-hunt", { mode: "practice" });
  const { match } = await takeChallenge(await live.connect(pupils[0]!), sessionId);
  expect((await client.watch("projectorControls", { sessionId })).latest.tables).toEqual([]);
  await expect(changeProjector(teacher, { sessionId, matchId: match.latest.id })).rejects.toThrow();
});

test("a pupil who comes from another class in mid-lesson puts no tiles back", async () => {
  const teacher = await makeTeacher();
  const maple = await makeClass(teacher, { names: NAMES.slice(1) });
  const oak = await makeClass(teacher, { name: "Oak", names: NAMES.slice(0, 1) });
  await db().pupil.updateMany({ data: { createdAt: new Date(0) } });
  const id = await startSession(teacher, maple.id, { game: "get-it", level: null, options: {} });
  const session = await db().session.update({ where: { id }, data: { startedAt: new Date(Date.now() - 1000) } });
  await movePupils(teacher, oak.id, { pupilIds: [oak.pupils[0]!.id], to: maple.id, how: "move" });
  // A tile costs one star in a class of five, and two in a class of six.
  expect((await earnedIn(session)).goal.starsToGo).toBe(36);
  expect((await earnedIn({ ...session, startedAt: new Date() })).goal.starsToGo).toBe(72);
});
