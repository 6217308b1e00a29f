import { expect, test } from "vitest";
import { changeTalk, endChallenge, startChallenge } from "@/lib/server/challenges/change";
import { db } from "@/lib/server/db/client";
import { changeProjector } from "@/lib/server/projector/controls";
import { controlLesson } from "@/lib/server/sessions/controls";
import { DEAL, takeChallenge } from "@/tests/support/class-challenge";
import { withLiveServer } from "@/tests/support/live";
import { makeClass, makeTeacher } from "@/tests/support/people";

const live = withLiveServer();

async function challenged() {
  const teacher = await makeTeacher();
  const { id: classId, pupils } = await makeClass(teacher, { names: ["Amara", "Jonas", "Mei", "Tom"] });
  const sessionId = await startChallenge(teacher, classId, DEAL);
  const client = await live.connect(teacher);
  const desk = await client.watch("challenge", { sessionId });
  const wall = await client.watch("projector", { sessionId });
  expect(wall.latest.scene.kind).toBe("lobby");
  await changeProjector(teacher, { sessionId, shows: "goal" });
  const join = async (index: number) => takeChallenge(await live.connect(pupils[index]!), sessionId);
  const groups = async (count: number, madeIt = 1) =>
    (await desk.until(({ challenge }) => challenge?.groups.length === count && challenge.madeIt === madeIt)).challenge!;
  return { teacher, classId, pupils, sessionId, desk, wall, join, groups };
}

test("G29: solutions are grouped by way, each pupil keeps their own order, and the projector only counts them", async () => {
  const { join, groups, wall } = await challenged();
  const [amara, jonas, mei] = [await join(0), await join(1), await join(2)];
  await amara.step(100, "-", 20, 80);
  await amara.finish(80, "+", 4);
  await jonas.type("4 + 100 - 20");
  await jonas.type("7 * (10 + 2)");
  await mei.step(7, "*", 10, 71);

  const report = await groups(2, 2);
  expect(report.groups.map(({ finders }) => finders.map(({ name, solution }) => `${name}: ${solution}`))).toEqual([
    ["Amara: 100 − 20 + 4", "Jonas: 4 + 100 − 20"],
    ["Jonas: 7 × (10 + 2)"],
  ]);
  expect(report.stillLooking).toEqual(["Mei"]);
  const { scene } = await wall.until(({ scene }) => scene.kind === "challenge" && scene.waysFound === 2);
  expect(scene).toEqual({ kind: "challenge", ...DEAL, waysFound: 2 });
  expect(JSON.stringify(wall.updates.flatMap(({ scene }) => (scene.kind === "lobby" ? [] : [scene])))).not.toMatch(
    /Amara|Jonas|Mei|71|80|×/,
  );
});

test("G29: ways are in the order of their finding, though a latecomer's match has run for less time", async () => {
  const { join, groups } = await challenged();
  const [amara, jonas] = [await join(0), await join(1)];
  const { id, state } = await db().match.findUniqueOrThrow({ where: { id: amara.match.latest.id } });
  const table = JSON.parse(state);
  table.clock.zeroAt -= 60_000;
  await db().match.update({ where: { id }, data: { state: JSON.stringify(table) } });
  await amara.type("4 + 100 - 20");
  await jonas.type("7 * (10 + 2)");
  expect((await groups(2, 2)).groups.map(({ finders }) => finders[0]!.name)).toEqual(["Amara", "Jonas"]);
});

test("the projector is sent a step, or a name, only when the teacher shows it", async () => {
  const { teacher, sessionId, join, groups, wall } = await challenged();
  const amara = await join(0);
  await amara.step(10, "+", 2, 13);
  await amara.step(10, "+", 2, 12);
  await amara.finish(12, "*", 7);
  const { groups: found, unfound } = await groups(1);
  const hers = { key: found[0]!.key, pupilId: found[0]!.finders[0]!.pupilId };
  const shown = async (change: object) => {
    const before = wall.latest;
    await changeTalk(teacher, { sessionId, ...change });
    const { scene } = await wall.until((latest) => latest !== before && latest.scene.kind === "talk");
    return scene.kind === "talk" ? scene.ways : [];
  };

  const first = { left: "10", operator: "+", right: "2", result: "12" };
  expect(await shown({ picks: [hers], shown: 1 })).toEqual([
    { by: "pupil", name: null, steps: [first], stepsToCome: 1, solution: null },
  ]);
  expect(JSON.stringify(wall.latest)).not.toContain("Amara");
  expect(await shown({ shown: 9, named: true })).toMatchObject([
    { name: "Amara", steps: [first, { left: "12", right: "7" }], solution: "(10 + 2) × 7" },
  ]);
  expect(unfound!.key).not.toBe(hers.key);
  expect(unfound!.steps).toHaveLength(2);
  expect(await shown({ picks: [hers, { key: unfound!.key, pupilId: null }], shown: 3 })).toMatchObject([
    { stepsToCome: 0 },
    { by: "solver", name: null, steps: [unfound!.steps[0]], stepsToCome: 1 },
  ]);
  await expect(changeTalk(teacher, { sessionId, picks: [{ key: "none", pupilId: null }] })).rejects.toThrow(/not one/);
});

test("a number talk stays up through a pause and a restart", async () => {
  const { teacher, sessionId, join, groups, wall } = await challenged();
  await (await join(0)).type("100 - 20 + 4");
  const [{ key, finders }] = (await groups(1)).groups as [Awaited<ReturnType<typeof groups>>["groups"][0]];
  await controlLesson(teacher, sessionId, { type: "pause" });
  await wall.until(({ scene }) => scene.kind === "eyesUp");
  await changeTalk(teacher, { sessionId, picks: [{ key, pupilId: finders[0]!.pupilId }], shown: 1 });
  const before = await wall.until(({ scene }) => scene.kind === "talk");

  await live.restart();
  const client = await live.connect(teacher);
  expect((await client.watch("projector", { sessionId })).latest).toEqual(before);
  expect((await client.watch("challenge", { sessionId })).latest.challenge?.groups).toMatchObject([{ key }]);
});

test("an early learner keeps their own game through another deal and the return to the tables", async () => {
  const { teacher, classId, pupils, sessionId, join, groups, desk } = await challenged();
  await db().pupil.update({ where: { id: pupils[3]!.id }, data: { level: "early" } });
  const [amara, tom] = [await join(0), await join(3)];
  expect(tom.match.latest.game).toBe("get-it-early");
  await amara.type("100 - 20 + 4");
  await groups(1);

  await startChallenge(teacher, classId, DEAL);
  expect(await db().match.count({ where: { game: "get-it" } })).toBe(1);
  await startChallenge(teacher, classId, { cards: [3, 4, 5], target: 12 });
  const { challenge } = await desk.until(({ challenge }) => challenge?.target === 12);
  expect(challenge).toMatchObject({ groups: [], stillLooking: ["Amara"], talk: { picks: [] } });
  await amara.match.until(({ result }) => result);

  await endChallenge(teacher, sessionId);
  await desk.until(({ challenge }) => challenge === null);
  const place = await amara.place.until(({ status }) => status === "waiting");
  await amara.place.until((latest) => latest !== place && latest.status === "seated");
  expect(await db().match.count({ where: { game: "get-it-early" } })).toBe(1);
  expect(tom.match.latest.result).toBeNull();
  expect(await db().attempt.count({ where: { sessionId, kind: "target", outcome: "made" } })).toBe(1);
});

test("a pair is named together, and a pupil who is put back has lost none of their ways", async () => {
  const { teacher, pupils, sessionId, join, groups, desk } = await challenged();
  const [amara, jonas] = [pupils[0]!.id, pupils[1]!.id];
  const first = await join(0);
  await first.type("100 - 20 + 4");
  await controlLesson(teacher, sessionId, { type: "takeOut", pupilId: amara });
  await controlLesson(teacher, sessionId, { type: "putBack", pupilId: amara });
  await (await join(0)).type("4 + 100 - 20");
  await controlLesson(teacher, sessionId, { type: "pair", pupilId: amara, otherId: jonas });
  await (await join(0)).type("7 * (10 + 2)");
  await groups(2);
  const names = desk.latest.challenge!.groups.map(({ finders }) => finders.map(({ name }) => name));
  expect(names).toMatchObject([[expect.stringMatching(/^Amara/)], ["Amara & Jonas"]]);
});

test("a deal that cannot be made, or is not a deal, starts nothing", async () => {
  const teacher = await makeTeacher();
  const { id } = await makeClass(teacher);
  await expect(startChallenge(teacher, id, { cards: [2, 4], target: 7 })).rejects.toThrow(/No way to make 7/);
  await expect(startChallenge(teacher, id, { cards: Array(9).fill(1), target: 7 })).rejects.toThrow();
  expect(await db().session.count()).toBe(0);
});

test("only the class's teacher can run a challenge, and not in the middle of a tournament", async () => {
  const { teacher, classId, sessionId } = await challenged();
  const other = await makeTeacher();
  const notFound = { code: "notFound" };
  await expect(startChallenge(other, classId, DEAL)).rejects.toMatchObject(notFound);
  await expect(changeTalk(other, { sessionId, named: true })).rejects.toMatchObject(notFound);
  await expect(endChallenge(other, sessionId)).rejects.toMatchObject(notFound);
  await db().session.updateMany({ data: { activity: "tournament" } });
  await expect(startChallenge(teacher, classId, DEAL)).rejects.toMatchObject({ code: "conflict" });
});
