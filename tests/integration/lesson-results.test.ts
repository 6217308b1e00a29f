import { expect, test } from "vitest";
import type { View as WarmUp } from "@/lib/games/warm-up/view";
import { resultOf } from "@/lib/learning/facts";
import { newGuest } from "@/lib/server/auth/pass";
import { db } from "@/lib/server/db/client";
import { classReport } from "@/lib/server/reports/class-report";
import { classSubject } from "@/lib/server/reports/subject";
import { acceptSuggestions } from "@/lib/server/sessions/placement";
import { endSession } from "@/lib/server/sessions/start";
import { strikeOut } from "@/lib/server/sessions/strike-out";
import { summaryOf } from "@/lib/server/sessions/summary";
import { eventually, ownView, skip, withLessons, type Device } from "@/tests/support/lessons";
import { makeClass } from "@/tests/support/people";

const { live, lessonOf } = withLessons();

/** Answers the warm-up's sum, out by `error`, and waits to see it judged. */
async function answer(device: Device, error = 0) {
  const seen = await device.sees();
  const { sum } = seen.play!.view as WarmUp;
  await device.client.play(seen, { type: "answer", answer: resultOf(sum) + error });
  const next = await device.sees(({ play, result }) => result || play?.questions[0] !== seen.play!.questions[0]);
  return { sum, over: next.result !== null };
}

async function warmUp(device: Device, slips = false) {
  for (let over = false; !over;) {
    const slipped = slips && (await answer(device, 1)).over;
    over = slipped || (await answer(device)).over;
  }
}

test("a warm-up opens the lesson once for each pupil, early learners too", async () => {
  const { seat, finishAll } = await lessonOf("we", { warmUp: true });
  const [amara, ben] = await seat();
  expect((await ben.sees()).game).toBe("warm-up");
  await warmUp(amara);
  for (let round = 0; round < 2; round++) {
    await finishAll();
    await Promise.all([amara.next(), ben.next()]);
    skip(5000);
    expect([(await amara.sees()).game, (await ben.sees()).game]).toEqual(["get-it", "get-it-early"]);
  }
});

test("placing the class suggests levels, changes none until they are accepted, and keeps the quick ones busy", async () => {
  const { seat, teacher, sessionId, view } = await lessonOf("egw", { game: "warm-up", options: { form: "placement" } });
  const [amara, ben, chen] = await seat();
  await Promise.all([warmUp(amara), warmUp(ben, true), answer(chen)]);
  await amara.next();
  await amara.sees(({ game }) => game === "get-it-early");
  await view.until(({ pupils }) => pupils.map(({ placed }) => placed).join() === "true,true,false");
  await endSession(teacher, sessionId);
  const { suggestions, pupils } = await summaryOf(teacher, sessionId);
  const suggested = pupils.map(({ id, level }) => [level, suggestions.find(({ pupilId }) => pupilId === id)!.level]);
  expect(suggested).toEqual([
    ["early", "gold"],
    ["gold", "early"],
    ["white", null],
  ]);
  await acceptSuggestions(teacher, sessionId);
  expect((await summaryOf(teacher, sessionId)).pupils.map(({ level }) => level)).toEqual(["gold", "early", "white"]);
});

test("the live view shows slips, who is stuck, away or not joined, and Go and see lets go after a visit", async () => {
  const { seat, view, control } = await lessonOf("wwww", { game: "warm-up" });
  const [amara, ben, chen] = await seat(3);
  const statuses = (wanted: string) => view.until(({ pupils }) => pupils.map(({ status }) => status).join() === wanted);
  chen.client.close();
  skip(100_000);
  const { sum } = await answer(amara, 1);
  await answer(amara, 1);
  await statuses("slips,playing,away,notJoined");
  skip(25_000);
  const wrong = String(resultOf(sum) + 1);
  expect((await statuses("slips,stuck,away,notJoined")).goAndSee).toEqual([
    { pupilId: amara.id, reason: { kind: "sameFact", sum, answers: [wrong, wrong] } },
    { pupilId: ben.id, reason: { kind: "quiet", minutes: 2 } },
  ]);
  await control({ type: "visited", pupilId: amara.id });
  await control({ type: "pause" });
  skip(300_000);
  await control({ type: "resume" });
  await answer(ben);
  const after = await view.until(({ pupils }) => pupils[1]!.match!.score === 1);
  expect([after.goAndSee, after.pupils[0]!.status]).toEqual([[], "playing"]);
});

test("Go and see sees guessing at a target that is still in hand", async () => {
  const { seat, view } = await lessonOf("w", { options: { variant: "solitaire" } });
  const [amara] = await seat();
  const seen = await amara.sees();
  const { cards, target } = ownView(seen);
  const text = String(cards.find(({ value }) => value !== target!.value)!.value);
  const call = { type: "gotIt", target: target!.id, solution: { kind: "typed", text } };
  for (let calls = 0; calls < 3;) {
    if (JSON.stringify(await amara.client.play(seen, call)) === '{"refusal":null}') calls++;
    else skip(1000);
  }
  const { goAndSee } = await view.until((lesson) => lesson.goAndSee.length > 0);
  expect(goAndSee).toEqual([{ pupilId: amara.id, reason: { kind: "guessing", calls: 3 } }]);
});

test("the summary equals the dashboard, before and after a match is struck out", async () => {
  const { seat, teacher, classId, sessionId } = await lessonOf("www", { game: "warm-up" });
  const [amara, ben] = await seat(2);
  const { sum } = await answer(amara, 2);
  await Promise.all([warmUp(amara), answer(ben)]);
  async function agreed() {
    const [summary, report] = [
      await summaryOf(teacher, sessionId),
      await classReport(await classSubject(teacher, classId)),
    ];
    expect(summary.figures).toEqual(report.progress.figures);
    for (const { id, figures } of summary.pupils)
      expect(figures).toEqual(report.pupils.find((p) => p.id === id)!.figures);
    return summary;
  }
  expect(await agreed()).toMatchObject({
    pupils: [{ name: "Amara" }, { name: "Ben", figures: { rightFirstTime: { part: 1, whole: 1 } } }],
    absent: [{ name: "Chen" }],
    missed: [{ sum, misses: 1, pupilIds: [amara.id], answers: [{ answer: String(resultOf(sum) + 2) }] }],
  });
  await strikeOut(teacher, amara.matchId!, amara.id);
  expect(await agreed()).toMatchObject({ missed: [], pupils: [{ matches: [{ struckOut: true, attempts: 0 }] }, {}] });
  expect(await db().pupilFact.count({ where: { pupilId: amara.id } })).toBe(0);
  await strikeOut(teacher, ben.matchId!, ben.id);
  await answer(ben);
  expect(await db().attempt.count()).toBe(0);
});

test("a refresh and a restart put a pupil back at the same seat, with their cards and half-built sum", async () => {
  const { seat, join, view } = await lessonOf("ww");
  const [first, ben] = await seat();
  await first.add();
  const before = await first.sees((seen) => ownView(seen).steps.length === 1);
  first.client.close();
  await view.until(({ pupils }) => pupils[0]!.status === "away");
  const amara = await join(0);
  await amara.sees();
  await live.restart(() =>
    eventually(() => expect([amara, ben].some(({ client }) => client.socket.connected)).toBe(false)),
  );
  await Promise.all([amara, ben].map(({ client }) => client.connected()));
  await view.until(({ pupils }) => pupils.every(({ status }) => status === "playing"));
  const after = await amara.sees(({ clock }) => clock.running);
  expect([after.id, after.mine, ownView(after)]).toEqual([before.id, before.mine, ownView(before)]);
  await amara.add();
  await amara.sees((seen) => ownView(seen).steps.length === 2);
});

test("with WebSockets blocked a pupil plays on; an answer sent twice counts once, and two at once both count", async () => {
  const { join, control, teacher, sessionId } = await lessonOf("ww");
  await control({ type: "pause" });
  const [amara, ben] = [await join(0, { transports: ["polling"] }), await join(1)];
  await control({ type: "resume" });
  const seen = await amara.sees();
  const [left, right] = ownView(seen).tiles;
  const move = { type: "step", left: left!.id, operator: "+", right: right!.id, answer: "0" };
  const seat = seen.mine[0]!;
  const message = { matchId: seen.id, seat, moveId: "tap", question: seen.play!.questions[seat]!, move };
  await Promise.all([amara.client.send(message), amara.client.send(message), ben.add()]);
  expect(amara.client.socket.io.engine.transport.name).toBe("polling");
  expect((await summaryOf(teacher, sessionId)).figures.rightFirstTime).toMatchObject({ part: 1, whole: 2 });
});

test("names are shown as typed, and two children of one name are told apart", async () => {
  const { seat, view } = await lessonOf("wwww", {}, ["<b>Zoë</b>", "D'Arcy", "Sam", "Sam"]);
  await seat();
  const names = view.latest.pupils.map(({ name }) => name);
  expect(names.slice(0, 2)).toEqual(["<b>Zoë</b>", "D'Arcy"]);
  expect(new Set(names).size).toBe(4);
});

test("Next game takes a pupil from their own finished match, and nobody else from anything", async () => {
  const { teacher, seat, finishAll } = await lessonOf("ww", { game: "number-hunt" });
  const [amara, ben] = await seat();
  const matchId = amara.matchId!;
  const press = ({ socket }: Device["client"]) => socket.emitWithAck("nextGame", matchId);
  const stillThere = async () => (await db().participant.findMany({ where: { matchId } })).map((row) => row.pupilId);

  expect(await press(amara.client)).toEqual({ done: true });
  expect(await stillThere()).toHaveLength(2);

  await finishAll();
  const { pupils: strangers } = await makeClass(teacher, { names: ["Zed"] });
  for (const other of [strangers[0]!, teacher, newGuest()])
    expect(await press(await live.connect(other))).toEqual({ error: "notFound" });
  expect(await amara.client.socket.emitWithAck("nextGame", { matchId })).toEqual({ error: "invalid" });
  expect(await stillThere()).toHaveLength(2);

  expect(await press(amara.client)).toEqual({ done: true });
  expect(await stillThere()).toEqual([ben.id]);
  await amara.place.until(({ status }) => status === "waiting");
});
