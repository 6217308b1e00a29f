import { expect, test } from "vitest";
import { nameSum, workOut } from "@/lib/games/get-it-early/sums";
import { findWay } from "@/lib/games/get-it-early/way";
import { FIVE, NINE, tableWith } from "./table";

test("G27: both ends of the number track are on it", () => {
  expect([workOut(3, "-", 2, 20), workOut(12, "+", 8, 20), workOut(13, "+", 8, 20)]).toEqual([1, 20, "tooBig"]);
});

test("a sum is the same either way round, and differs with either number", () => {
  const names = [nameSum(3, "+", 2), nameSum(2, "+", 3), nameSum(4, "+", 2), nameSum(3, "+", 1)];
  expect(names.map((name) => name === names[0])).toEqual([true, true, false, false]);
});

test("G24, G27: a way names two different places for a double, and none of its steps leaves the track", () => {
  expect(findWay([9, null, 4, 4], { target: 8, operations: ["+"], trackEnd: 20 })).toEqual({
    places: [2, 3],
    first: { left: 2, operator: "+", right: 3, answer: 8 },
  });
  const within = (trackEnd: number) => findWay([5, 4, 3], { target: 17, operations: ["-", "*"], trackEnd });
  expect([within(20)?.first.answer, within(19)]).toEqual([20, null]);
});

test("G24: a target records the furthest step of help, and pointing at the deck is one hint however often", () => {
  const table = tableWith(NINE);
  for (const type of ["help", "help", "card", "help", "help"] as const) table.press(type);
  table.step(0, "+", 1, 5);
  expect(table.match.view(0).places.map((place) => place?.madeFrom)).toEqual(["3 + 2", undefined, null]);
  table.step(0, "+", 2, 9);
  expect(table.attempts().at(-1)).toMatchObject({ outcome: "helped", hints: 3, helpStep: 2, stolen: false });
});

test("a target made alone has no step of help, and ending the game at its star records nothing more", () => {
  const table = tableWith(FIVE);
  table.step(0, "+", 1, 5);
  table.match.input({ type: "finish" });
  expect(table.attempts().map(({ kind }) => kind)).toEqual(["step", "target"]);
  expect(table.attempts()[1]).not.toHaveProperty("helpStep");
});
