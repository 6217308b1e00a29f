import { expect, test } from "vitest";
import { removePupil } from "@/lib/server/classes/change-pupils";
import { db } from "@/lib/server/db/client";
import { allowTogether, keepApart } from "@/lib/server/sessions/apart";
import { changeLesson } from "@/lib/server/sessions/change";
import { saveGroups, seatingPlansOf } from "@/lib/server/sessions/groups";
import { leaveResult, stepOut } from "@/lib/server/sessions/place";
import { reshuffle } from "@/lib/server/sessions/rearrange";
import { endSession, repeatSession, startSession } from "@/lib/server/sessions/start";
import { eventually, skip, withLessons, type Device } from "@/tests/support/lessons";

const { lessonOf } = withLessons();
const HUNT = { game: "number-hunt" };
const PAIR = /^[A-Z]{2}$/;

test("like levels sit together, and an early learner plays First Get It! in the same session", async () => {
  const { seat, tablesBecome } = await lessonOf("wgwgew");
  const devices = await seat();
  await tablesBecome("ACF", "BD");
  expect(await devices[4].sees()).toMatchObject({ game: "get-it-early", players: [{ bot: null }] });
});

test("tables are mixed, at the size that the teacher picked", async () => {
  const { seat, tablesBecome } = await lessonOf("wwwggg", { seating: "mixed", tableSize: 2 });
  await seat();
  await tablesBecome(/^A[DEF]$/, /^B[DEF]$/, /^C[DEF]$/);
});

test("a pupil who arrives late takes the bot's place, and nobody restarts", async () => {
  const { seat, join, tablesBecome } = await lessonOf("wwwww");
  const [amara] = await seat(3);
  const dina = await join(3);
  skip(5000);
  await tablesBecome("ABC", "D+");
  const [before, hers] = [amara.matchId, (await dina.sees()).id];
  const eli = await join(4);
  skip(5000);
  await tablesBecome("ABC", "DE");
  expect([(await eli.sees()).id, dina.matchId, amara.matchId]).toEqual([hers, hers, before]);
});

test("the last to arrive takes a spare seat and not a bot, and in a game for two gets a bot", async () => {
  for (const [choices, levels, tables] of [
    [{}, "wwww", ["ABCD"]],
    [HUNT, "www", ["AB", "C+"]],
  ] as const) {
    const { seat, join, tablesBecome } = await lessonOf(levels, choices);
    const [amara] = await seat(levels.length - 1);
    const before = amara.matchId;
    await join(levels.length - 1);
    skip(5000);
    await tablesBecome(...tables);
    expect(amara.matchId).toBe(before);
  }
});

test("a table waits for all its players to leave the result, and stays together under its number", async () => {
  const { seat, finishAll, view, tablesBecome } = await lessonOf("wwww", { seating: "random", tableSize: 2 });
  const devices = await seat();
  const { tables } = await tablesBecome(PAIR, PAIR);
  await finishAll();
  for (const { pupilIds } of tables) await devices.find(({ id }) => id === pupilIds[0])!.next();
  skip(6000);
  await view.until(
    ({ pupils }) =>
      pupils
        .map(({ status }) => status)
        .sort()
        .join() === "finished,finished,waiting,waiting",
  );
  for (const { pupilIds } of tables) await devices.find(({ id }) => id === pupilIds[1])!.next();
  const after = await tablesBecome(PAIR, PAIR);
  expect(after.tables).toMatchObject(tables.map(({ number, pupilIds }) => ({ number, pupilIds })));
  expect(await db().match.count()).toBe(4);
});

test("tables that need not stay together are dealt afresh with others who finish", async () => {
  const { seat, finishAll, control, tablesBecome } = await lessonOf("wwgg", { ...HUNT, stayTogether: false });
  const devices = await seat();
  await control({ type: "swap", pupilId: devices[0].id, otherId: devices[2].id });
  await tablesBecome("AD", "BC");
  await finishAll();
  await control({ type: "pause" });
  for (const { pupil, id } of devices) {
    await leaveResult(pupil, (await db().participant.findFirstOrThrow({ where: { pupilId: id } })).matchId!);
  }
  await control({ type: "resume" });
  await tablesBecome("AB", "CD");
});

test("a table-mate who never leaves the result holds nobody for long, and joins them afterwards", async () => {
  const { seat, finishAll, tablesBecome } = await lessonOf("www");
  const [amara, ben, chen] = await seat();
  await finishAll();
  await Promise.all([amara.next(), ben.next()]);
  skip(19_000);
  const { id } = await amara.sees();
  await chen.next();
  expect((await chen.sees()).id).toBe(id);
  await tablesBecome("ABC");
});

test("the odd one out is not the same child twice", async () => {
  const { seat, finishAll } = await lessonOf("www", HUNT);
  const devices = await seat();
  for (let round = 0; round < 2; round++) {
    await finishAll();
    for (const device of devices) await device.next();
    skip(16_000);
    await Promise.all(devices.map((device) => device.sees()));
  }
  expect((await db().participant.findMany()).map(({ botGames }) => botGames)).toEqual([1, 1, 1]);
});

test("where games never end together, a child's second bot game in a row gives way to a classmate", async () => {
  const { seat, teacher, sessionId, tablesBecome } = await lessonOf("wwg", HUNT);
  const [amara, ben, chen] = await seat();
  async function finish(...devices: Device[]) {
    const { id } = await devices[0]!.sees();
    await changeLesson(teacher, sessionId, async (batch) => batch.send(await batch.match(id), { type: "finish" }));
    for (const device of devices) await device.next();
    skip(16_000);
    await Promise.all(devices.map((device) => device.sees()));
  }
  await finish(amara, ben);
  await finish(chen);
  await tablesBecome("AB", "C+");
  await finish(amara, ben);
  await chen.sees(({ players }) => players.every(({ bot }) => bot === null));
});

test("a pupil is moved into a match that goes on, or to a new table", async () => {
  const { seat, control, tablesBecome } = await lessonOf("wwwgg");
  const [amara, ben, , dina] = await seat();
  const { tables } = await tablesBecome("ABC", "DE");
  const gold = tables.find(({ pupilIds }) => pupilIds.includes(dina.id))!;
  await control({ type: "move", pupilId: amara.id, table: gold.number });
  await tablesBecome("ADE", "BC");
  await amara.sees(({ id }) => id === gold.match!.id);
  await control({ type: "move", pupilId: ben.id, table: null });
  await tablesBecome("ADE", "B+", "C+");
  await expect(control({ type: "move", pupilId: ben.id, table: 99 })).rejects.toThrow("broken up");
});

test("at full tables two pupils swap, and both tables start afresh", async () => {
  const { seat, control, tablesBecome } = await lessonOf("wwgg", HUNT);
  const [amara, , chen] = await seat();
  const { tables } = await tablesBecome("AB", "CD");
  const table = tables.find(({ pupilIds }) => pupilIds.includes(chen.id))!.number;
  await expect(control({ type: "move", pupilId: amara.id, table })).rejects.toThrow("full");
  await control({ type: "swap", pupilId: amara.id, otherId: chen.id });
  await tablesBecome("AD", "BC");
  expect(await db().match.count({ where: { finishedAt: null } })).toBe(2);
});

test("someone who is away when their table for two is dealt again gives up their place at it", async () => {
  const { seat, finishAll, control, view } = await lessonOf("wwww", HUNT);
  const devices = await seat();
  const [amara, ...others] = devices;
  amara.client.close();
  await view.until(({ pupils }) => pupils[0]!.status === "away");
  await finishAll();
  const { tables } = await view.until((seen) => seen.tables.every(({ match }) => !match));
  const mate = others.find(({ id }) =>
    tables.some(({ pupilIds }) => pupilIds.includes(id) && pupilIds.includes(amara.id)),
  )!;
  const [second, third] = others.filter((device) => device !== mate);
  third!.client.close();
  await view.until(({ pupils }) => pupils.filter(({ status }) => status === "away").length === 2);
  await control({ type: "pause" });
  await Promise.all([mate.next(), second!.next()]);
  await control({ type: "resume" });
  const { id } = await mate.sees();
  const after = await view.until((seen) => seen.tables.some(({ match }) => match?.id === id));
  expect(after.tables.find(({ match }) => match)!.pupilIds.sort()).toEqual([mate.id, second!.id].sort());
});

test("two kept apart are parted at once, and stay so through a reshuffle and a drag", async () => {
  const { seat, control, tablesBecome, teacher, classId, sessionId } = await lessonOf("wwwgg");
  const [amara, ben] = await seat();
  const two = { first: ben.id, second: amara.id };
  await keepApart(teacher, classId, two);
  skip(5000);
  await tablesBecome(/^A[^B]+$/, /^B/);
  await reshuffle(teacher, sessionId, {});
  const { tables } = await tablesBecome(/^A[^B]+$/, /^B/);
  const { tableNumber } = await db().participant.findFirstOrThrow({ where: { pupilId: ben.id } });
  expect(tables).toHaveLength(2);
  await expect(control({ type: "move", pupilId: amara.id, table: tableNumber })).rejects.toThrow("kept apart");
  await allowTogether(teacher, classId, two);
  await control({ type: "move", pupilId: amara.id, table: tableNumber });
  await tablesBecome(/^AB/, /./);
  await expect(keepApart(teacher, classId, { first: ben.id, second: ben.id })).rejects.toThrow("two different");
});

test("saved groups sit as they were saved, and Same as last time keeps them", async () => {
  const { seat, control, tablesBecome, teacher, classId, sessionId, pupils } = await lessonOf("wwgg", HUNT);
  const [amara, , chen] = await seat();
  await control({ type: "swap", pupilId: amara.id, otherId: chen.id });
  await saveGroups(teacher, sessionId, " Carpet <b> ");
  await reshuffle(teacher, sessionId, { seating: "like" });
  await tablesBecome("AB", "CD");
  const [saved] = (await seatingPlansOf(teacher, classId)).groupings;
  expect(saved!.name).toBe("Carpet <b>");
  await reshuffle(teacher, sessionId, { groupingId: saved!.id });
  await tablesBecome("AD", "BC");
  await endSession(teacher, sessionId);
  const again = await db().session.findUniqueOrThrow({ where: { id: await repeatSession(teacher, sessionId) } });
  expect(again).toMatchObject({ game: "number-hunt", groups: JSON.stringify(saved!.groups), endedAt: null });
  expect(saved!.groups.flat().sort()).toEqual(pupils.map(({ id }) => id).sort());
  expect(await startSession(teacher, classId, { game: "get-it", level: null, options: {} })).toBe(again.id);
});

test("a removed pupil leaves their table at once, and a bot keeps the last child company", async () => {
  const { seat, tablesBecome, teacher, classId } = await lessonOf("www");
  const [amara, ben, chen] = await seat();
  await removePupil(teacher, classId, chen.id);
  await amara.sees(({ players }) => players.some(({ presence }) => presence === "left"));
  await removePupil(teacher, classId, ben.id);
  await tablesBecome("A+");
  expect(await db().match.count()).toBe(1);
});

test("a table does not wait for a pupil who signs out, and gets a bot when the others have dropped", async () => {
  const { seat, tablesBecome, view } = await lessonOf("www");
  const [amara, ben, chen] = await seat();
  await stepOut(ben.pupil);
  const { players } = await amara.sees((seen) => seen.players.some(({ presence }) => presence === "away"));
  expect(players.filter(({ presence }) => presence === "away")).toMatchObject([{ pupils: [{ name: "Ben" }] }]);
  for (const device of [ben, chen]) device.client.close();
  await view.until(({ pupils }) => pupils.filter(({ status }) => status === "away").length === 2);
  // In steps too short to be taken for the server's own sleep.
  await eventually(() => {
    skip(1500);
    expect(view.latest.tables[0]!.match!.bots).toHaveLength(1);
  });
  await tablesBecome("ABC+");
});

test("one pupil's damaged settings, facts or match stop nobody else, nor the teacher's controls", async () => {
  const { pupils, control, join, view, teacher, sessionId } = await lessonOf("www", { game: "warm-up" });
  await db().pupil.update({ where: { id: pupils[0]!.id }, data: { level: "platinum" } });
  await db().pupilRating.create({ data: { pupilId: pupils[1]!.id, rating: 0, deals: 0, recent: "{" } });
  const [amara, , chen] = [await join(0), await join(1), await join(2)];
  await amara.sees();
  const { id } = await chen.sees();
  await db().match.update({ where: { id }, data: { state: "{}", seq: { increment: 1 } } });
  await control({ type: "visited", pupilId: chen.id });
  await chen.sees((seen) => seen.id !== id && seen.play);
  await view.until((seen) => seen.pupils.map(({ status }) => status).join() === "playing,waiting,playing");
  await endSession(teacher, sessionId);
  await amara.place.until(({ status }) => status === "ended");
});
