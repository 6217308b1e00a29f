import { describe, expect, it } from "vitest";
import { getIt } from "@/lib/games/get-it";
import { DEFAULT_SETTINGS } from "@/lib/games/get-it/settings";
import { seatAt } from "@/lib/games/table/simulation";
import { newLearner } from "@/lib/learning/learner";
import { judge } from "@/lib/maths/judge";
import { seedFromNumber } from "@/lib/maths/random";
import { difficulty } from "@/lib/maths/solver";
import { tableOf } from "./table";

function practice(run = 2, seat = {}) {
  const table = tableOf({ variant: "practice", run, seats: [seat] });
  return {
    ...table,
    skip: () => table.match.play(0, { type: "skip", target: table.target(0) }),
    next: () => table.match.play(0, { type: "nextDeal" }),
  };
}

describe("Practice", () => {
  it("G28: has no clock and has hints, waits after each target, and ends with its run", () => {
    const table = practice();
    expect(table.own(0).may.hint).toBe(true);
    expect(table.next()).toEqual({ refused: "dealOpen" });
    table.solve(0);
    table.match.wait(3_600_000);
    expect(table.phase().kind).toBe("resting");
    table.next();
    table.solve(0);
    expect(table.match.result).toEqual({ winners: [0], scores: [{ seat: 0, score: 2 }], cutShort: false });
  });

  it("G28: a skip shows a way, is recorded as missed with its difficulty, and brings the end no nearer", () => {
    const table = practice(1);
    const puzzle = { cards: table.centre(), target: table.own(0).target!.value };
    table.skip();
    expect(judge(table.match.view(0).skipped!.solution, puzzle).kind).toBe("right");
    expect(table.view().skipped).toBeNull();
    expect(table.faced(0)).toMatchObject([
      { outcome: "missed", ...puzzle, difficulty: difficulty(puzzle.cards, puzzle.target) },
    ]);
    expect(table.type(0, table.match.view(0).skipped!.solution)).toEqual({ refused: "dealOver" });
    expect(table.match.result).toBeNull();
  });

  it("G5: a wrong step gets a picture, and the result only at the third, alone, and as help", () => {
    const slipThrice = (table: ReturnType<typeof tableOf>) =>
      [54, 55, 57].map((answer) => {
        table.step(0, `7 * 8 = ${answer}`);
        return table.own(0).feedback;
      });
    const stacked = { cards: [7, 8, 2], targets: [58] };
    const alone = tableOf({ variant: "practice", seats: 1, ...stacked });
    const pictured = { help: { kind: "array", rows: 7, columns: 8 }, result: null };
    expect(slipThrice(alone)).toMatchObject([pictured, pictured, { result: "56" }]);
    alone.type(0, "7*8+2");
    expect(alone.faced(0)).toMatchObject([{ outcome: "helped" }]);
    expect(slipThrice(tableOf(stacked))).toMatchObject([pictured, pictured, pictured]);
  });

  it("G28: deals by the learner that the server gives, and keeps no copy of it", () => {
    const dealtAt = (rating: number) => {
      const context = { now: 0, learners: { 0: { ...newLearner(), rating } } };
      const settings = { ...DEFAULT_SETTINGS, variant: "practice" as const };
      return getIt.start(settings, [seatAt(0)], seedFromNumber(3), context);
    };
    const [easy, hard] = [20, 50].map((rating) => dealtAt(rating).players[0]!.facing!.chosen!.difficulty);
    expect(hard! - easy!).toBeGreaterThan(15);
    expect(dealtAt(20).practice?.guest).toBeNull();
  });

  it("G28: adapts to a guest within the match", () => {
    const table = practice(10, { level: "gold" });
    for (let deal = 0; deal < 4; deal++) [table.skip, table.next].forEach((press) => press());
    const difficulties = table.faced(0).map((attempt) => attempt.difficulty!);
    expect(difficulties.at(-1)).toBeLessThan(difficulties[0]! - 8);
  });

  it("G28: a deal that the teacher moves on, or changes the level of, is not missed", () => {
    const table = practice();
    table.match.input({ type: "next" });
    table.change(0, { level: "early" });
    expect(table.faced(0).map(({ outcome }) => outcome)).toEqual(["unreached", "unreached"]);
    expect(table.own(0).operations).toEqual(["+"]);
  });

  it("G5: the result is told at the third slip at one step, not at a third slip in all, and is one hint", () => {
    const table = tableOf({ seats: 1, variant: "practice", cards: [7, 8], targets: [56] });
    const told = (text: string) => {
      table.step(0, text);
      const { feedback } = table.own(0);
      return feedback?.kind === "wrongStep" && feedback.result;
    };
    const slips = ["7 * 8 = 1", "7 * 8 = 2", "7 + 8 = 1", "7 + 8 = 2", "7 + 8 = 3", "7 + 8 = 4"];
    expect(slips.map(told)).toEqual([null, null, null, null, "15", "15"]);
    table.type(0, "7 * 8");
    expect(table.faced(0)).toMatchObject([{ outcome: "helped", hints: 1 }]);
  });

  it("G28: an early learner practises with addition alone, and is dealt afresh on moving up", () => {
    const table = tableOf({ seats: [{ level: "early" }], variant: "practice" });
    expect(table.own(0).operations).toEqual(["+"]);
    table.change(0, { level: "white" });
    expect([table.own(0).operations.length, table.faced(0).length]).toEqual([4, 1]);
    expect(table.match.state.players[0]!.facing?.chosen).not.toBeNull();
  });

  it("G28: a run is ten targets, and each third one tells the rating which fact was planted", () => {
    const table = tableOf({ seats: 1, variant: "practice" });
    expect(table.view()).toMatchObject({ winsNeeded: 10, solitaire: null });
    for (let deal = 0; deal < 3; deal++) {
      table.solve(0);
      table.match.play(0, { type: "nextDeal" });
    }
    expect(table.faced(0).map(({ planted }) => typeof planted)).toEqual(["undefined", "undefined", "string"]);
  });
});
