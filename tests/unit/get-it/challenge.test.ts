import { describe, expect, it } from "vitest";
import { getIt } from "@/lib/games/get-it";
import { challengeWays } from "@/lib/games/get-it/challenge";
import { MOST_WAYS } from "@/lib/games/get-it/limits";
import { DEFAULT_SETTINGS, settingsSchema } from "@/lib/games/get-it/settings";
import type { Seat } from "@/lib/games/seat";
import { writeExpression } from "@/lib/maths/expression";
import { ways } from "@/lib/maths/solver";
import { tableOf } from "./table";

function challenge(deal = "7 20 10 100 20", target = 84, seat: Partial<Seat> = {}) {
  const table = tableOf({ variant: "challenge", deal, target, seats: [seat] });
  return { ...table, ways: () => challengeWays(table.match.state) };
}

describe("class challenge", () => {
  it("G29: deals the teacher's cards and target, with no clock, and the host's next changes nothing", () => {
    const table = challenge();
    table.match.wait(3_600_000);
    table.match.input({ type: "next" });
    expect(table.centre()).toEqual([7, 20, 10, 100, 20]);
    expect(table.own(0).target?.value).toBe(84);
    expect(getIt.nextDeadline(table.match.state)).toBeNull();
    expect(table.ask(0)).toEqual({ refused: "notInThisGame" });
  });

  it.each([
    [null, 84],
    ["7 20", null],
    ["", 84],
    ["7 x", 84],
    ["0 1", 84],
    ["1 2 3 4 5 6 7 8 9", 84],
    ["7 20", 10_000],
  ])("G29: refuses the deal %j with the target %j", (deal, target) => {
    expect(getIt.settings.safeParse({ ...DEFAULT_SETTINGS, variant: "challenge", deal, target }).success).toBe(false);
  });

  it("G29: keeps a way's steps in the pupil's order, without those that led nowhere", () => {
    const table = challenge("2 3 4 5 6 7", 26);
    table.step(0, "4 * 5 = 20");
    table.step(0, "7 - 6 = 1");
    table.step(0, "2 * 3 = 6");
    table.match.wait(9_000);
    table.claim(0, "6 + 20");
    const [way] = table.ways();
    expect(way).toMatchObject({ solution: "2 × 3 + 4 × 5", at: 9_000, helped: false });
    expect(way!.steps.map((step) => Object.values(step).join(" "))).toEqual(["4 * 5 20", "2 * 3 6", "6 + 20 26"]);
  });

  it("G29: counts a way once however it is ordered, and the target once however many ways", () => {
    const table = challenge("2 3 4 6", 12);
    table.claim(0, "3 * 4");
    table.claim(0, "4 * 3");
    expect(table.own(0).feedback).toMatchObject({ kind: "sameWay", way: 1 });
    table.type(0, "2*6");
    table.match.input({ type: "finish" });
    expect(table.ways().map(({ solution }) => solution)).toEqual(["3 × 4", "2 × 6"]);
    expect(table.faced(0).map(({ outcome }) => outcome)).toEqual(["made"]);
    expect(table.steps(0).map(({ firstTry }) => firstTry)).toEqual([true, false]);
    expect(table.match.result).toEqual({ winners: [0], scores: [{ seat: 0, score: 1 }], cutShort: false });
  });

  it("G29: a target unmade at the end is not reached", () => {
    const table = challenge();
    table.match.input({ type: "finish" });
    expect(table.faced(0).map(({ outcome }) => outcome)).toEqual(["unreached"]);
  });

  it("G29, G30: hints lead to the first way only, and no spectator sees a way", () => {
    const table = challenge("2 3 4 6", 12);
    table.press(0, "hint");
    table.type(0, "3*4");
    expect(table.press(0, "hint")).toEqual({ refused: "madeAlready" });
    table.type(0, "2*6");
    expect(table.ways().map(({ helped }) => helped)).toEqual([true, false]);
    expect(JSON.stringify(table.view())).not.toContain("×");
  });

  it("G29: says when every way has been found, and keeps a bounded list", () => {
    const small = challenge("2 2", 4);
    small.type(0, "2+2");
    expect(small.match.view(0).challenge?.foundAll).toBe(false);
    small.type(0, "2*2");
    expect(small.match.view(0).challenge?.foundAll).toBe(true);

    const large = challenge("1 2 3 4 5 6", 12);
    for (const way of ways([1, 2, 3, 4, 5, 6], 12, undefined, MOST_WAYS + 1)) large.type(0, writeExpression(way));
    expect(large.ways()).toHaveLength(MOST_WAYS);
    expect(large.own(0).feedback?.kind).toBe("enoughWays");
  });

  it.each([
    [9, ["+"]],
    [1, ["+", "-"]],
    [24, ["+", "*"]],
    [997, ["+", "-", "*", "/"]],
  ])("G29, G32: a pupil who only adds is lent just what %i needs", (target, operations) => {
    expect(challenge("2 3 4", target, { operations: ["+"], targetCap: 20 }).own(0)).toMatchObject({
      operations,
      target: { value: target },
    });
  });

  it("G29: a change of level keeps the deal and the ways", () => {
    const table = challenge("2 3 4 6", 12);
    table.type(0, "3*4");
    table.change(0, { operations: ["+"] });
    expect(table.own(0)).toMatchObject({ operations: ["+"], target: { value: 12 } });
    expect(table.ways()).toHaveLength(1);
    expect(table.faced(0)).toHaveLength(1);
  });

  it("G29: needs both its cards and its target, however the cards are spaced", () => {
    const parses = (deal: string | null, target: number | null) =>
      settingsSchema.safeParse({ ...DEFAULT_SETTINGS, variant: "challenge", deal, target }).success;
    expect([parses(" 7  8 ", 56), parses("7 8", null), parses(null, 56)]).toEqual([true, false, false]);
  });

  it("G29: one way wins it, and not all are found until the last is", () => {
    const table = tableOf({ seats: 1, variant: "challenge", deal: "2 2", target: 4 });
    const shown = () => table.match.view(0).challenge;
    expect([table.view().winsNeeded, shown()]).toEqual([1, { ways: [], foundAll: false }]);
    table.type(0, "2 + 2");
    expect(shown()).toEqual({ ways: ["2 + 2"], foundAll: false });
    table.type(0, "2 * 2");
    expect([shown()?.foundAll, table.view().challenge?.ways]).toEqual([true, []]);
  });
});
