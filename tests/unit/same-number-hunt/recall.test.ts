import { expect, test } from "vitest";
import { letterOf, rowsOf } from "@/lib/games/same-number-hunt/board";
import { apartFrom, bestCall, type Belief } from "@/lib/games/same-number-hunt/recall";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";

const BELIEFS: Belief[] = [
  { tile: 0, face: 3 },
  { tile: 1, face: "*" },
  { tile: 2, face: 4 },
];

test("S1, S14: the tiles are lettered along rows of four, or of three on a small board", () => {
  const lettered = (size: number) => rowsOf(size).map((row) => row.map(letterOf).join(""));
  expect([16, 9, 6].map(lettered)).toEqual([
    ["ABCD", "EFGH", "IJKL", "MNOP"],
    ["ABC", "DEF", "GHI"],
    ["ABC", "DEF"],
  ]);
});

test("S12: what is seen replaces any belief about that tile or that face", () => {
  expect(
    apartFrom(BELIEFS, [
      { tile: 0, face: 9 },
      { tile: 7, face: 4 },
    ]),
  ).toEqual([BELIEFS[1]]);
});

test("S12: a call rests on what is remembered, and guesses only among the other tiles", () => {
  const random = randomFrom(seedFromNumber(1));
  for (let count = 0; count < 20; count++) {
    const [sure, unsure] = [bestCall(BELIEFS, 12, random), bestCall(BELIEFS, 33, random)];
    expect([sure.guesses, sure.tiles.toSorted()]).toEqual([0, [0, 1, 2]]);
    expect([unsure.guesses, unsure.tiles.filter((tile) => tile < 3).toSorted()]).toEqual([1, [0, 1]]);
  }
});
