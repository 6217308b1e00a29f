import { expect, test } from "vitest";
import type { View } from "@/lib/games/number-hunt/view";
import { DAY_MS } from "@/lib/learning/durations";
import { boardGame, finishBoard, gameLeftOpen, openBoard, playAgain } from "@/lib/server/board/board";
import { sweepBoards } from "@/lib/server/board/sweep";
import { db } from "@/lib/server/db/client";
import { withLiveServer } from "@/tests/support/live";
import { openMatch } from "@/tests/support/matches";
import { makeTeacher } from "@/tests/support/people";

const live = withLiveServer();

const CHOICES = { game: "get-it", level: "white", options: {}, teams: 2, clocks: false };

test.each([
  [{ teams: 6 }, "get-it", 6],
  [{ teams: 4, options: { variant: "solitaire" } }, "get-it", 1],
  [{ level: "early" }, "get-it-early", 1],
  [{ level: "early", early: { teams: 4, operations: ["+", "-"], deckStage: 15, doubles: false } }, "get-it-early", 4],
  [{ game: "same-number-hunt", teams: 0 }, "same-number-hunt", 2],
  [{ game: "number-hunt", level: "early" }, "number-hunt", 2],
])("a teacher with no class holds every seat of %j", async (choices, game, seats) => {
  const teacher = await makeTeacher();
  const matchId = await openBoard(teacher, { ...CHOICES, ...choices });
  const match = await (await (await live.connect(teacher)).watch("match", { matchId })).until(({ play }) => play);
  expect(match).toMatchObject({ game, mode: "board" });
  expect(match.mine).toHaveLength(seats);
});

test("too many teams, a game for one or an option that the game lacks opens nothing", async () => {
  const teacher = await makeTeacher();
  await expect(openBoard(teacher, { ...CHOICES, game: "warm-up" })).rejects.toThrow("Choose a game.");
  await expect(openBoard(teacher, { ...CHOICES, teams: 7 })).rejects.toThrow("Choose from 2 to 6 teams.");
  await expect(openBoard(teacher, { ...CHOICES, options: { wins: 99 } })).rejects.toThrow();
  expect(await db().match.count()).toBe(0);
});

test("a move at the board leaves no attempt, and Play again twice is one new game", async () => {
  const teacher = await makeTeacher();
  const matchId = await openBoard(teacher, { ...CHOICES, game: "number-hunt", options: { starter: 0 } });
  const client = await live.connect(teacher);
  const match = await client.watch("match", { matchId });
  const turn = await match.until(({ play }) => (play?.view as View | undefined)?.phase.name === "flip");
  expect(await client.play(turn, { type: "flip", place: 0 }, 0)).toEqual({ refusal: null });
  expect(await db().attempt.count()).toBe(0);

  expect(await gameLeftOpen(teacher)).toMatchObject({ id: matchId });
  await expect(playAgain(teacher, matchId)).rejects.toThrow(/not finished/);
  await finishBoard(teacher, matchId);
  await match.until(({ result }) => result?.cutShort);
  expect(await gameLeftOpen(teacher)).toBeNull();
  const [first, second] = await Promise.all([playAgain(teacher, matchId), playAgain(teacher, matchId)]);
  expect(second).toBe(first);
  expect(await boardGame(teacher, first)).toEqual({ id: first, game: "number-hunt" });
});

test("another teacher's game is not found", async () => {
  const matchId = await openBoard(await makeTeacher(), CHOICES);
  const other = await makeTeacher();
  for (const use of [boardGame, finishBoard, playAgain]) {
    await expect(use(other, matchId)).rejects.toMatchObject({ code: "notFound" });
  }
  await expect((await live.connect(other)).watch("match", { matchId })).rejects.toThrow("notFound");
});

test("a game is kept for next week's lesson and then swept, and no other kind is", async () => {
  const teacher = await makeTeacher();
  await openBoard(teacher, CHOICES);
  await openMatch("get-it", [teacher, "easy"], { mode: "trial" });
  await sweepBoards(Date.now() + 7 * DAY_MS);
  expect(await db().match.count()).toBe(2);
  await sweepBoards(Date.now() + 9 * DAY_MS);
  expect(await db().match.findMany()).toMatchObject([{ mode: "trial" }]);
});
