import { describe, expect, it } from "vitest";
import { tableOf } from "./table";

describe("steps", () => {
  it("records a wrong result, then the retry, then GOT IT! as a step of its own", () => {
    const table = tableOf({ cards: [7, 8, 4], targets: [60] });
    table.step(0, "7 * 8 = 54");
    const first = table.own(0).feedback;
    table.step(0, "7 * 8 = 54");
    expect(table.own(0).feedback?.number).not.toBe(first?.number);
    table.step(0, "7 * 8 = 056");
    expect(table.own(0).feedback).toBeNull();
    table.claim(0, "56 + 4");
    const step = { kind: "step", helped: false, deal: 1, left: "7", operator: "*", right: "8" };
    expect(table.steps(0)).toEqual([
      { ...step, outcome: "wrong", firstTry: true, answer: "54" },
      { ...step, outcome: "wrong", firstTry: false, answer: "54" },
      { ...step, outcome: "right", firstTry: false, answer: "56" },
      { ...step, outcome: "right", firstTry: true, left: "56", operator: "+", right: "4", answer: "60" },
    ]);
    expect(table.faced(0)).toMatchObject([{ deal: 1, outcome: "made", helped: false, hints: 0, stolen: false }]);
  });

  it("gives no second first try for undoing, turning the sum round or claiming it", () => {
    const table = tableOf({ cards: [7, 8], targets: [56] });
    for (const step of ["7 * 8 = 56", "7 * 8 = 56", "8 * 7 = 56", "8 - 7 = 1", "7 - 8 = -1"]) {
      table.step(0, step);
      table.match.play(0, { type: "undo" });
    }
    table.claim(0, "7 * 8");
    expect(table.steps(0).map(({ firstTry }) => firstTry)).toEqual([true, false, false, true, true, false]);
  });

  it("starts first tries afresh after the pupil's own win, but not after another's", () => {
    const table = tableOf({
      variant: "reverse",
      hands: [
        [7, 8],
        [5, 6],
      ],
      targets: [30, 30],
    });
    table.step(0, "7 * 8 = 54");
    table.step(1, "5 + 6 = 12");
    table.claim(1, "5 * 6");
    table.step(0, "7 * 8 = 56");
    table.step(1, "5 + 6 = 11");
    expect(table.steps(0).at(-1)).toMatchObject({ firstTry: false, deal: 2 });
    expect(table.steps(1).at(-1)).toMatchObject({ firstTry: true, deal: 2 });
  });
});

describe("targets", () => {
  const round = (cards: number[], target: number) => tableOf({ variant: "basic", cards, targets: [target, 11] });

  it("is missed when lost after asking for a card that three cards made needless", () => {
    const table = round([5, 6, 2], 60);
    table.ask(0, 1);
    table.type(1, "5 + 6");
    expect(table.faced(0)).toMatchObject([{ outcome: "missed", target: 60, cards: [5, 6, 2], solution: null }]);
  });

  it("is not reached when it took four cards, or when the card came unasked", () => {
    const hard = round([5, 6, 3, 9], 5 * 6 * 3 * 9);
    hard.ask(0);
    hard.type(1, "5 + 6");
    const unasked = round([5, 6, 2], 60);
    unasked.match.wait(60_000);
    unasked.type(1, "5 + 6");
    expect([...hard.faced(0), ...unasked.faced(0)]).toMatchObject([{ outcome: "unreached" }, { outcome: "unreached" }]);
  });

  it("is made, whatever was passed over on the way", () => {
    const table = round([5, 6, 2], 60);
    table.ask(0);
    table.type(0, "5 * 6 * 2");
    expect(table.faced(0)).toMatchObject([{ outcome: "made" }]);
  });

  it("is not missed when the teacher ends the match or the pupil leaves", () => {
    const table = tableOf({ seats: 3, cards: [5, 6, 2], targets: [60, 30] });
    table.ask(0, 1);
    table.match.input({ type: "leave", seats: [1] });
    table.match.input({ type: "finish" });
    expect([0, 1, 2].map(table.faced)).toMatchObject(Array(3).fill([{ outcome: "unreached" }]));
  });

  it("is missed when another's last win ends the game", () => {
    const table = tableOf({ wins: 1, cards: [5, 6, 2], targets: [60, 11] });
    table.ask(0);
    table.type(1, "5 + 6");
    expect(table.faced(0)).toMatchObject([{ outcome: "missed" }]);
  });

  it("G32: is not missed for want of an operation that the pupil does not have", () => {
    const table = tableOf({ variant: "basic", seats: [{ operations: ["+"] }, {}], cards: [5, 6], targets: [30, 11] });
    table.ask(0);
    table.type(1, "5 + 6");
    expect(table.faced(0)).toMatchObject([{ outcome: "unreached" }]);
  });

  it("is missed with the cards that were first passed over, and has no solution", () => {
    const table = tableOf({ variant: "basic", cards: [7, 8], targets: [56, 15] });
    table.ask(0, 1, 0, 1);
    table.type(1, "7 + 8");
    expect(table.faced(0)).toMatchObject([{ outcome: "missed", cards: [7, 8], solution: null, stolen: false }]);
  });

  it("G14: is not missed by a thief who won the round with another's", () => {
    const table = tableOf({ variant: "basic", steal: true, cards: [7, 8], targets: [56, 15] });
    table.ask(0, 1);
    table.steal(1, 0, "7 * 8");
    expect(table.faced(1)).toMatchObject([
      { target: 56, outcome: "made", stolen: true },
      { target: 15, outcome: "unreached" },
    ]);
  });

  it("keeps the latest 20 wrong solutions", () => {
    const table = tableOf({ seats: 1, variant: "challenge", deal: "7 8", target: 56 });
    for (const text of ["8 - 7", ...Array(20).fill("7 + 8")]) {
      table.type(0, text);
      table.match.wait(3_000);
    }
    table.type(0, "7 * 8");
    expect(table.faced(0)[0]?.wrongSolutions).toEqual(Array(20).fill("7 + 8"));
  });
});
