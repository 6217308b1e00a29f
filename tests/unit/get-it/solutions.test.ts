import { describe, expect, it } from "vitest";
import { getIt } from "@/lib/games/get-it";
import { parseTable } from "@/lib/games/table/table";
import { tableOf } from "./table";

const example = () => tableOf({ cards: [7, 20, 10, 100, 20], targets: [84, 13] });

describe("solutions", () => {
  it("G1: steps use each card once, and two equal cards are two cards", () => {
    const table = example();
    table.step(0, "7 + 10 = 17");
    table.step(0, "100 - 17 = 83");
    table.step(0, "20 / 20 = 1");
    expect(table.tiles(0)).toEqual(["83", "1"]);
    expect(table.claim(0, "83 + 1")).toBeNull();
    expect(table.view().latestWin).toMatchObject({ seat: 0, solution: "100 − (7 + 10) + 20 ÷ 20" });
    expect(new Set(table.view().latestWin!.cards.map(({ id }) => id)).size).toBe(5);
  });

  it("G1: a card cannot be used twice", () => {
    const table = example();
    const used = table.sum(0, "7 + 10");
    expect(table.match.play(0, { type: "step", ...used, right: used.left, answer: "14" })?.refused).toBe("sameTile");
    table.step(0, "7 + 10 = 17");
    expect(table.match.play(0, { type: "step", ...used, answer: "17" })?.refused).toBe("tileGone");
    table.type(1, "20 - 7 + 7 - 7");
    expect(table.own(1).feedback).toMatchObject({ kind: "invalid", reason: { code: "card-used-too-often" } });
  });

  it("G1: a typed expression may leave cards out, and records no steps", () => {
    const table = example();
    table.type(1, "20-7 = 13");
    expect(table.steps(1)).toEqual([]);
    expect(table.faced(1)).toMatchObject([{ outcome: "made", solution: "20 − 7", cards: [7, 20, 10, 100, 20] }]);
  });

  it.each([
    ["a fraction", [10, 4, 20, 10], 225, ["10 / 4 = 10/4", "20 + 5/2 = 45/2"], "45/2 * 10"],
    ["a negative number", [3, 8, 20], 15, ["3 - 8 = -5"], "20 + -5"],
    ["zero", [5, 5, 20], 20, ["5 - 5 = 0"], "20 + 0"],
  ])("G2: a solution may pass through %s", (_, cards, target, steps, last) => {
    const table = tableOf({ cards, targets: [target] });
    for (const step of steps) table.step(0, step);
    table.claim(0, last);
    expect(table.player(0).wins).toEqual([target]);
  });

  it("G2: dividing by zero and an unreadable result are refused, and leave no attempt", () => {
    const table = tableOf({ cards: [5, 5, 20] });
    expect(table.step(0, "5 - 5 = five")?.refused).toBe("notANumber");
    table.step(0, "5 - 5 = 0");
    expect(table.step(0, "20 / 0 = 0")?.refused).toBe("divideByZero");
    expect(table.claim(0, "20 / 0")?.refused).toBe("divideByZero");
    expect(table.steps(0)).toMatchObject([{ outcome: "right", firstTry: true }]);
  });

  it.each(["710", "10^7", "-7 + 20", "7 / (20 - 20)", "7 +", ""])("G2: typing '%s' costs nothing", (text) => {
    const table = example();
    table.type(1, text);
    expect(table.own(1)).toMatchObject({ feedback: { kind: "invalid" }, waitUntil: null });
    table.type(1, "20 - 7");
    expect(table.faced(1)).toMatchObject([{ outcome: "made", wrongSolutions: [] }]);
  });

  it("G3: one card, or one result, that equals the target is a solution", () => {
    const table = tableOf({ cards: [20, 7, 8], targets: [20, 56] });
    expect(table.gotIt(0, { kind: "tile", tile: "x1" })?.refused).toBe("notTheTarget");
    table.gotIt(0, { kind: "tile", tile: "x0" });
    expect(table.view().latestWin?.solution).toBe("20");
    table.step(1, "7 * 8 = 56");
    table.gotIt(1, { kind: "tile", tile: table.own(1).steps[0]!.result.id });
    expect(table.view().latestWin?.solution).toBe("7 × 8");
    expect([table.steps(0).length, table.steps(1).length]).toEqual([0, 1]);
  });

  it("G4: a workspace is private, and undo steps back", () => {
    const table = example();
    const others = () => [table.match.view(1), table.match.view()];
    const before = others();
    table.step(0, "7 + 10 = 17");
    table.step(0, "100 - 17 = 83");
    table.step(0, "20 / 20 = 2");
    expect(others()).toEqual(before);
    table.match.play(0, { type: "undo" });
    expect(table.tiles(0)).toEqual(["20", "100", "20", "17"]);
    table.match.play(0, { type: "clear" });
    expect(table.tiles(0)).toEqual(["7", "20", "10", "100", "20"]);
    expect(table.match.play(0, { type: "undo" })?.refused).toBe("nothingToUndo");
  });

  it("G5: a wrong solution costs no card, is shown to its owner alone, and can be followed by another after 3 s", () => {
    const table = example();
    const before = table.match.view(0);
    table.claim(1, "20 - 10");
    expect(table.own(1).feedback).toMatchObject({ kind: "wrongClaim", target: 13, truth: "less" });
    expect(table.match.view(0)).toEqual(before);
    table.match.wait(2_999);
    expect(table.claim(1, "20 - 7")?.refused).toBe("tooSoon");
    expect(table.press(1, "callFirst")?.refused).toBe("tooSoon");
    table.match.wait(1);
    expect(table.claim(1, "20 - 7")).toBeNull();
  });

  it("G5: a wrong expression is kept with its target, and missing brackets are pointed out", () => {
    const table = tableOf({ cards: [3, 4, 5], targets: [35] });
    table.type(0, "3+4x5");
    expect(table.own(0).feedback).toMatchObject({ kind: "wrongExpression", truth: "less", bracketsMissing: true });
    expect(table.own(0).waitUntil).toBe(3_000);
    table.match.wait(3_000);
    table.type(0, "(3+4)x5");
    expect(table.faced(0)).toMatchObject([{ outcome: "made", wrongSolutions: ["3 + 4 × 5"] }]);
  });

  it("never calculates for the child, whatever they get wrong", () => {
    const table = tableOf({ cards: [97, 89], targets: [13, 14], hints: true });
    const seen = [
      () => table.step(0, "97 * 89 = 8000"),
      () => table.claim(0, "97 * 89"),
      () => table.type(0, "97*89"),
    ].map((move) => {
      table.match.wait(3_000);
      return [move(), table.match.view(0)] as const;
    });
    expect(seen.map(([, view]) => view.own?.feedback)).toMatchObject(Array(3).fill({ truth: "more" }));
    expect(JSON.stringify(seen)).not.toContain(String(97 * 89));
  });

  it("G11: a step or a claim on a tile that has gone is refused", () => {
    const table = tableOf({ cards: [7, 8, 2], targets: [56] });
    const sum = table.sum(0, "7 + 2");
    table.step(0, "7 + 8 = 15");
    expect(table.match.play(0, { type: "step", ...sum, answer: "9" })).toEqual({ refused: "tileGone" });
    expect(table.gotIt(0, { kind: "tile", tile: sum.left })).toEqual({ refused: "tileGone" });
  });

  it("G32: a thief's last step cannot finish a way that began with an operation that the victim lacks", () => {
    const table = tableOf({ seats: [{ operations: ["+"] }, {}], steal: true, cards: [7, 8, 2], targets: [58] });
    table.step(1, "7 * 8 = 56");
    table.ask(0, 1);
    table.steal(1, 0);
    expect(table.claim(1, "56 + 2")).toEqual({ refused: "operationNotAllowed" });
  });

  it("G5: the same mistake twice is told twice, and what was said of unreadable text survives storage", () => {
    const table = tableOf({ cards: [7, 8] });
    const told = [() => table.step(0, "7 + 8 = 16"), () => table.step(0, "8 + 7 = 16"), () => table.type(0, "7 +")];
    expect(told.map((say) => (say(), table.own(0).feedback?.number))).toEqual([1, 2, 3]);
    expect(table.steps(0)).toMatchObject([{ firstTry: true }, { firstTry: false }]);
    expect(parseTable(getIt, JSON.stringify(table.match.table)).state).toEqual(table.match.state);
  });
});
