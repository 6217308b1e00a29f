import { describe, expect, it } from "vitest";
import { getIt } from "@/lib/games/get-it";
import { seatAt } from "@/lib/games/table/simulation";
import { tableOf } from "./table";

describe("coming and going", () => {
  it("gives a latecomer a target, up to six seats", () => {
    const table = tableOf({ seats: 5 });
    table.join(5, { level: "gold" });
    expect(table.player(5)).toMatchObject({ target: { colour: "gold" }, wins: [], awaited: true });
    expect(getIt.apply(table.match.state, { type: "seat", seat: seatAt(6) }, { now: 0 })).toEqual({
      refused: "noRoom",
    });
  });

  it("G17: gives a latecomer to Reverse the centre's target and as many cards as the others", () => {
    const table = tableOf({ variant: "reverse" });
    table.ask(0, 1);
    table.join(2);
    expect([table.target(2), table.player(2).hand.length]).toEqual([table.target(0), 5]);
  });

  it("G9: deals a latecomer between rounds in with the others", () => {
    const table = tableOf({ variant: "basic" });
    table.solve(0);
    table.join(2);
    table.match.wait(4_000);
    expect(table.view().players.map(({ target }) => target === null)).toEqual([false, false, false]);
  });

  it("A5: someone away for 20 s, or gone, is no longer waited for", () => {
    const table = tableOf({ seats: [{ pace: "untimed" }, {}, {}, {}] });
    table.ask(0, 1);
    table.match.input({ type: "leave", seats: [3] });
    expect([table.view().players.length, table.centre().length]).toEqual([3, 4]);
    table.goAway(2);
    expect([table.player(2).away, table.centre().length]).toEqual([true, 5]);
  });

  it("A5: a call ends when its holder is away", () => {
    const table = tableOf({ seats: [{ pace: "untimed" }, {}, {}] });
    table.press(0, "callFirst");
    table.goAway(0);
    expect(table.phase().kind).toBe("thinking");
  });

  it("A5: what a minding bot does is not the pupil's, and its press is forgotten when they return", () => {
    const table = tableOf({ variant: "basic", cards: [7, 8], targets: [56, 15], thinkingSeconds: null, seed: 3 });
    table.rig((state) => (state.players[0]!.seat.presence = "away"));
    const move = { type: "anotherCard", deal: table.match.view(0).deal } as const;
    const pressed = getIt.apply(table.match.state, { type: "move", seat: 0, move }, { now: 0 });
    if (!("state" in pressed)) throw new Error("The press was refused");
    table.match.table.state = pressed.state;
    table.change(0, {});
    expect(table.player(0).agreed).toBe(false);
    table.type(1, "7 + 8");
    expect(table.faced(0)).toMatchObject([{ outcome: "unreached" }]);
  });

  it("A5: a bot takes over from the leaver of a two-player game, and plays it out", () => {
    const table = tableOf({ wins: 1 });
    table.match.input({ type: "leave", seats: [1] });
    table.match.wait(3_600_000);
    expect(table.match.result).toMatchObject({ winners: [1], cutShort: false });
  });

  it("A3: a change of pace starts the running clock again", () => {
    const table = tableOf({ seats: [{}, { pace: "double" }] });
    table.press(0, "callFirst");
    table.match.wait(30_000);
    table.change(1, { pace: "standard" });
    expect(table.phase()).toMatchObject({ kind: "calling", until: 50_000 });
  });

  it("A3: a table where nobody presses anything records nothing, and the teacher can move it on", () => {
    const table = tableOf({ thinkingSeconds: null });
    expect(table.match.skipToDue()).toBe(false);
    table.match.input({ type: "next" });
    expect([table.centre().length, table.match.work]).toEqual([5, []]);
  });

  it("A4: in Basic a call that comes second is told so and is not marked wrong", () => {
    const table = tableOf({ variant: "basic", cards: [7, 8], targets: [56, 15] });
    const call = {
      type: "gotIt",
      target: table.target(1),
      solution: { kind: "step", ...table.sum(1, "7 + 8") },
    } as const;
    table.claim(0, "7 * 8");
    expect(table.match.play(1, call)).toEqual({ refused: "beaten", detail: 0 });
    expect([table.steps(1), table.own(1).waitUntil]).toEqual([[], null]);
  });

  it("names the one in the lead when the teacher ends the match, and nobody on a tie", () => {
    const [led, level] = [tableOf(), tableOf()];
    led.solve(1);
    level.solve(0);
    level.solve(1);
    for (const table of [led, level]) table.match.input({ type: "finish" });
    expect([led.match.result, level.match.result]).toMatchObject([{ winners: [1], cutShort: true }, { winners: [] }]);
  });

  it("G7, G8, G13: a latecomer has pressed nothing yet, and holds no hand outside Reverse", () => {
    const table = tableOf({ steal: true });
    table.join(2);
    expect(table.player(2)).toMatchObject({ agreed: false, hand: [] });
    expect(table.own(2).may).toMatchObject({ callFirst: true, anotherCard: true });
    table.ask(0, 1, 2);
    expect(table.phase()).toMatchObject({ kind: "stealWindow", tried: [] });
  });

  it("G9: a latecomer between rounds has no target until the others have", () => {
    const table = tableOf({ variant: "basic" });
    table.solve(0);
    table.join(2);
    expect(table.player(2).target).toBeNull();
  });

  it("A5: the bot that takes over a seat has its target, but neither its call nor its working", () => {
    const table = tableOf({ cards: [7, 8, 2], targets: [99, 98] });
    table.step(1, "7 * 8 = 56");
    table.press(1, "callFirst");
    table.match.input({ type: "leave", seats: [1] });
    expect([table.phase().kind, table.player(1).target?.value, table.own(1).steps]).toEqual(["thinking", 98, []]);
  });

  it("A5: a leaver does not end another's call", () => {
    const table = tableOf();
    table.press(0, "callFirst");
    table.match.input({ type: "leave", seats: [1] });
    expect(table.phase()).toMatchObject({ kind: "calling", seat: 0 });
  });

  it("A5, G15: a thief is not asked to choose for a victim who has gone", () => {
    const table = tableOf({ seats: 3, steal: true, cards: [7, 8], targets: [56, 15] });
    table.ask(0, 1, 2);
    table.steal(1, 0, "7 * 8");
    table.match.input({ type: "away", seats: [0] });
    expect([table.phase().kind, table.player(1).target?.value]).toEqual(["thinking", 15]);
  });
});
