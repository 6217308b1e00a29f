import { expect, test } from "vitest";
import { GAME_CARDS } from "@/components/games/list";
import { twistsFor } from "@/components/free-play/twists";
import { getIt } from "@/lib/games/get-it";
import type { State as GetItState } from "@/lib/games/get-it/state";
import type { GameId } from "@/lib/games/list";
import type { View } from "@/lib/games/number-hunt/view";
import { LEVELS } from "@/lib/learning/levels";
import type { MatchSnapshot } from "@/lib/live/protocol";
import { db } from "@/lib/server/db/client";
import { NOT_A_WAY, readChoice, settingsOf } from "@/lib/server/free-play/choice";
import { pupilMenu, sittingAt } from "@/lib/server/free-play/menu";
import { playAgain } from "@/lib/server/free-play/rematch";
import { leaveGame } from "@/lib/server/free-play/start";
import { endSession, startSession } from "@/lib/server/sessions/start";
import { classChanged } from "@/lib/server/signals";
import { play } from "@/tests/support/free-play";
import { withLiveServer } from "@/tests/support/live";
import { finishMatch, storedMatch, openMatch } from "@/tests/support/matches";
import { makeClass, makeTeacher } from "@/tests/support/people";

const live = withLiveServer();
const hunt = (snapshot: MatchSnapshot) => snapshot.play?.view as View | undefined;

async function school(level: "white" | "gold" | "early" = "white") {
  const teacher = await makeTeacher();
  const { id: classId, pupils } = await makeClass(teacher, { level });
  return { teacher, classId, amara: pupils[0]!, jonas: pupils[1]! };
}

test.each(LEVELS)("every way on every card can be played at level %s, with each of its twists", async (level) => {
  const { amara } = await school(level);
  for (const game of Object.keys(GAME_CARDS) as GameId[]) {
    for (const { id, company, settings } of GAME_CARDS[game].ways) {
      const seats = company === "solo" ? 1 : 2;
      for (const twist of twistsFor(game, { id, company })) {
        expect(settingsOf(game, level, { ...settings, ...twist.settings }, seats)).toMatchObject(twist.settings);
      }
      if (company === "friend") continue;
      const { table, mode } = await storedMatch(await play(amara, { game, company, options: settings }));
      expect([mode, table.chairs.length, table.chairs[0]!.seat.level]).toEqual(["free", seats, level]);
    }
    const guided = await play(amara, { game, company: "firstGame" });
    expect((await storedMatch(guided)).mode).toBe("guided");
    await finishMatch(guided);
    const full = (await playAgain(amara, guided)) as { matchId: string };
    expect((await storedMatch(full.matchId)).mode).toBe("free");
  }
});

test.each(["continuous", "reverse", "solitaire", "practice"])(
  "G32: an early learner who picks Get It! (%s) only adds, up to 20",
  async (variant) => {
    const { amara } = await school("early");
    const company = variant === "continuous" || variant === "reverse" ? "bot" : "solo";
    const { table } = await storedMatch(await play(amara, { game: "get-it", company, options: { variant } }));
    const { own } = getIt.view(table.state as GetItState, { seats: [0] });
    expect(own!.operations).toEqual(["+"]);
    expect(own!.target!.value).toBeLessThanOrEqual(20);
  },
);

test("a pupil plays with their own profile, whatever level the form names", async () => {
  const { amara } = await school("gold");
  await db().pupil.update({ where: { id: amara.id }, data: { pace: "double", operations: "+-" } });
  const { table } = await storedMatch(await play(amara, { level: "early", bot: "hard" }));
  expect(table.settings).toMatchObject({ caps: 8 });
  expect(table.chairs.map(({ seat }) => seat)).toMatchObject([
    { level: "gold", pace: "double", operations: ["+", "-"], bot: null },
    { bot: "hard" },
  ]);
});

test.each([
  { company: "solo" },
  { company: "friend" },
  { options: { caps: 7 } },
  { game: "get-it-early", company: "oneDevice" },
  { game: "same-number-hunt", options: { mode: "practice" } },
  { game: "get-it", company: "solo", options: { variant: "challenge", deal: "1 2", target: 3 } },
  { game: "warm-up", company: "solo", options: { form: "placement" } },
])("%j is refused with a reason, and deals nothing", async (fields) => {
  await expect(play((await school()).amara, fields)).rejects.toThrow(NOT_A_WAY);
  expect(await db().match.count()).toBe(0);
});

test.each([{ game: "chess" }, { options: "{" }, { options: "[]" }, { options: `{"a":"${"x".repeat(600)}"}` }])(
  "a damaged form is refused with a reason (%#)",
  (fields) => expect(() => readChoice({ game: "get-it", company: "bot", ...fields })).toThrow(NOT_A_WAY),
);

test("on a shared device only the pupil's own side is recorded", async () => {
  const { amara } = await school();
  const client = await live.connect(amara);
  const recorded = [];
  for (const starter of [1, 0]) {
    const matchId = await play(amara, { company: "oneDevice", options: { starter } });
    const table = await client.watch("match", { matchId });
    const ready = await table.until((snapshot) => hunt(snapshot)?.phase.name === "flip");
    expect(await client.play(ready, { type: "flip", place: 0 }, starter)).toEqual({ refusal: null });
    recorded.push(await db().attempt.findMany({ where: { matchId } }));
  }
  expect(recorded).toMatchObject([[], [{ pupilId: amara.id, mode: "free" }]]);
});

test("a live session closes free play, to new games and to moves in old ones, until it ends", async () => {
  const { teacher, classId, amara } = await school();
  const matchId = await play(amara, { company: "oneDevice", options: { starter: 0 } });
  const client = await live.connect(amara);
  const [news, table] = [await client.watch("freePlay", null), await client.watch("match", { matchId })];
  const ready = await table.until((snapshot) => hunt(snapshot)?.phase.name === "flip");
  const sessionId = await startSession(teacher, classId, { game: "get-it", level: null, options: {} });
  await news.until(({ closed }) => closed === "lesson");
  await expect(play(amara)).rejects.toThrow("Your lesson has started.");
  expect(await client.play(ready, { type: "flip", place: 0 })).toEqual({ refusal: { refused: "paused" } });
  expect((await sittingAt(amara, matchId)).closed).toBe("lesson");
  await endSession(teacher, sessionId);
  await news.until(({ closed }) => closed === null);
  expect(await client.play(ready, { type: "flip", place: 0 })).toEqual({ refusal: null });
});

test("the teacher's switch closes free play, Play again included", async () => {
  const { classId, amara } = await school();
  const matchId = await play(amara);
  await finishMatch(matchId);
  const news = await (await live.connect(amara)).watch("freePlay", null);
  await db().class.update({ where: { id: classId }, data: { freePlay: false } });
  classChanged(classId);
  await news.until(({ closed }) => closed === "off");
  await expect(play(amara)).rejects.toMatchObject({ code: "forbidden" });
  await expect(playAgain(amara, matchId)).rejects.toMatchObject({ code: "forbidden" });
});

test("three unfinished games are kept, and a fourth ends the one that has waited longest", async () => {
  const { amara } = await school();
  const ids = [];
  for (let count = 0; count < 3; count++) ids.push(await play(amara));
  await db().match.update({ where: { id: ids[1]! }, data: { updatedAt: new Date(0) } });
  const fourth = await play(amara);
  const { unfinished, played } = await pupilMenu(amara);
  expect(unfinished.map(({ id }) => id).sort()).toEqual([ids[0], ids[2], fourth].sort());
  expect(unfinished[0]).toMatchObject({ game: "number-hunt", company: { kind: "bot", level: "easy" } });
  expect((await storedMatch(ids[1]!)).finishedAt).not.toBeNull();
  expect(played).toEqual(["number-hunt"]);
});

test("A5: whoever stays keeps their game, and plays the bot again afterwards", async () => {
  const { amara, jonas } = await school();
  const matchId = await openMatch("number-hunt", [amara, jonas]);
  expect((await pupilMenu(jonas)).unfinished).toMatchObject([{ company: { kind: "friend", name: "Amara" } }]);
  await leaveGame(amara, matchId);
  expect((await pupilMenu(amara)).unfinished).toEqual([]);
  expect((await sittingAt(amara, matchId)).seat).toBeNull();
  expect((await pupilMenu(jonas)).unfinished).toMatchObject([{ id: matchId, company: { kind: "bot" } }]);
  await expect(playAgain(jonas, matchId)).rejects.toThrow("not over yet");
  await finishMatch(matchId);
  const next = (await playAgain(jonas, matchId)) as { matchId: string };
  expect((await storedMatch(next.matchId)).seats).toMatchObject([{ seat: 1, pupilId: jonas.id }]);
  expect(await playAgain(jonas, matchId)).toEqual(next);
});

test("only a player can leave or replay a match, and never one that a teacher set", async () => {
  const { teacher, amara, jonas } = await school();
  const own = await play(amara);
  const homework = await openMatch("number-hunt", [amara, "easy"], { mode: "homework" });
  for (const [actor, matchId] of [
    [jonas, own],
    [teacher, own],
    [amara, homework],
  ] as const) {
    await expect(leaveGame(actor, matchId)).rejects.toMatchObject({ code: "notFound" });
    await expect(playAgain(actor, matchId)).rejects.toMatchObject({ code: "notFound" });
  }
  expect((await sittingAt(teacher, own)).seat).toBeNull();
  await expect(sittingAt(jonas, own)).rejects.toMatchObject({ code: "notFound" });
});

test.each(["number-hunt", "same-number-hunt"])(
  "N22, S14: %s is in its early form for an early learner, guided or not",
  async (game) => {
    for (const level of ["early", "white"] as const) {
      const { amara } = await school(level);
      for (const company of ["bot", "firstGame"]) {
        const { table } = await storedMatch(await play(amara, { game, company }));
        expect("early" in (table.state as { settings: object }).settings).toBe(level === "early");
      }
    }
  },
);
