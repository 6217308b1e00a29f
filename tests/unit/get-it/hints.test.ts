import { describe, expect, it } from "vitest";
import { tableOf } from "./table";

function hinted(cards: number[], target: number, setup: Parameters<typeof tableOf>[0] = {}) {
  const table = tableOf({ hints: true, cards, targets: [target], ...setup });
  const hint = () => {
    table.press(0, "hint");
    return table.own(0).hint;
  };
  return { ...table, hint };
}

describe("hints", () => {
  it("G30: how many cards, then which, then a first step without its result", () => {
    const table = hinted([1, 7, 100, 8], 57);
    const tiles = ["x0", "x1", "x3"];
    expect(table.hint()).toEqual({ kind: "way", count: 3, tiles: null, step: null });
    expect(table.hint()).toEqual({ kind: "way", count: 3, tiles, step: null });
    const third = table.hint();
    expect(
      [
        { left: "x1", operator: "*", right: "x3" },
        { left: "x3", operator: "*", right: "x1" },
      ].map((step) => ({ kind: "way", count: 3, tiles, step })),
    ).toContainEqual(third);
    expect(table.hint()).toEqual(third);
    expect(table.own(1).hint).toBeNull();
    table.step(0, "7 * 8 = 56");
    table.claim(0, "56 + 1");
    expect(table.steps(0)).toMatchObject([{ helped: true }, { helped: true }]);
    expect(table.faced(0)).toMatchObject([{ outcome: "helped", helped: true, hints: 3 }]);
  });

  it("G30: they start from the pupil's workspace", () => {
    const table = hinted([1, 7, 100, 8], 57);
    table.step(0, "7 * 8 = 56");
    table.hint();
    expect(table.hint()).toMatchObject({ count: 2, tiles: ["x0", table.own(0).steps[0]!.result.id] });
    expect(table.steps(0)).toMatchObject([{ helped: false }]);
  });

  it("G30: they say how far to undo", () => {
    const table = hinted([1, 7, 100, 8], 57);
    table.step(0, "7 * 100 = 700");
    table.step(0, "1 - 8 = -7");
    expect(table.hint()).toEqual({ kind: "undo", steps: 2 });
    table.match.play(0, { type: "undo" });
    expect(table.own(0).hint).toEqual({ kind: "undo", steps: 1 });
    table.match.play(0, { type: "undo" });
    expect(table.hint()).toMatchObject({ kind: "way", count: 3, tiles: null });
  });

  it("G30, G2: a target that needs a fraction has no way yet, and saying so is no help", () => {
    const table = hinted([10, 4, 20, 10], 225);
    expect(table.hint()).toEqual({ kind: "noWayYet" });
    table.type(0, "(10 / 4 + 20) * 10");
    expect(table.faced(0)).toMatchObject([{ outcome: "made", hints: 0 }]);
  });

  it("G30: a new card withdraws 'no way yet'", () => {
    const table = hinted([1, 2], 99);
    table.hint();
    table.ask(0, 1);
    expect(table.own(0).hint).toBeNull();
  });

  it("G30, G32: they keep to the pupil's operations", () => {
    const table = hinted([3, 4, 5], 12, { seats: [{ operations: ["+"] }, {}] });
    expect(table.hint()).toMatchObject({ count: 3 });
  });

  it("G30: they are on in solo play, and at a table only if turned on", () => {
    expect(tableOf().press(0, "hint")?.refused).toBe("hintsOff");
    expect(tableOf({ variant: "solitaire", seats: 1 }).press(0, "hint")).toBeNull();
  });

  it("G30: a way of three tiles that leaves the pupil's own step is preferred to undoing it for a way of two", () => {
    const table = tableOf({ hints: true, cards: [7, 8, 50, 2, 3], targets: [56] });
    table.step(0, "7 + 8 = 15");
    table.press(0, "hint");
    expect(table.own(0).hint).toMatchObject({ kind: "way", count: 3 });
  });

  it("G30: a way that was hinted at outlasts a new card, and a hint to undo ends with the undoing", () => {
    const table = tableOf({ hints: true, cards: [7, 8], targets: [56] });
    table.step(0, "7 + 8 = 15");
    table.press(0, "hint");
    table.match.play(0, { type: "undo" });
    expect(table.own(0).hint).toBeNull();
    table.press(0, "hint");
    table.ask(0, 1);
    expect(table.own(0).hint).toMatchObject({ kind: "way", count: 2 });
  });
});
