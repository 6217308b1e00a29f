import { describe, expect, it } from "vitest";
import { getIt } from "@/lib/games/get-it";
import type { OwnView } from "@/lib/games/get-it/view-types";
import { tableOf } from "./table";

const THINKING: OwnView["may"] = {
  step: true,
  undo: "nothingToUndo",
  hint: true,
  gotIt: true,
  callFirst: true,
  pass: "noCall",
  anotherCard: true,
  steal: "windowClosed",
  choose: "notYourChoice",
  later: "notInThisGame",
  skip: "notInThisGame",
  nextDeal: "notInThisGame",
};
const SOLO = { ...THINKING, callFirst: "notInThisGame", anotherCard: "notInThisGame", steal: "notInThisGame" };

const three = (more: Parameters<typeof tableOf>[0] = {}) =>
  tableOf({ seats: 3, steal: true, hints: true, cards: [7, 8], targets: [56, 15, 99], ...more });
const each = (actions: string[], answer: string) => Object.fromEntries(actions.map((action) => [action, answer]));
const everything = (answer: string) => each(Object.keys(THINKING), answer);

describe("what a player may do", () => {
  it("G8: a call holds up the others' calls, but not their working or their press for a card", () => {
    const table = three();
    expect(table.own(0).may).toEqual(THINKING);
    table.press(0, "callFirst");
    expect(table.own(0).may).toEqual({ ...THINKING, pass: true, callFirst: "yourCall", anotherCard: "yourCall" });
    expect(table.own(1).may).toEqual({ ...THINKING, gotIt: "callHeld", callFirst: "callHeld" });
  });

  it("G13: a steal holds up everyone else, and only the thief aims at the victim's target", () => {
    const table = three();
    table.ask(0, 1, 2);
    const calls = ["callFirst", "anotherCard", "steal"];
    expect(table.own(1).may).toEqual({ ...THINKING, ...each(["gotIt", ...calls], "cardFaceDown"), steal: true });
    table.steal(1, 0);
    expect(table.own(1).may).toEqual({ ...THINKING, ...each(calls, "yourCall"), pass: true });
    expect(table.own(2).may).toEqual({ ...THINKING, ...each(["gotIt", ...calls], "callHeld") });
    expect([0, 1, 2].map((seat) => table.own(seat).target?.value)).toEqual([56, 56, 99]);
    expect(table.type(2, "7 + 8")).toEqual({ refused: "callHeld", detail: 1 });
  });

  it("G13: with no rival who has pressed there is nobody to rob, and a thief's own target is no steal", () => {
    const table = three();
    table.ask(0);
    table.step(0, "7 * 8 = 56");
    table.match.input({ type: "next" });
    expect([0, 1].map((seat) => table.own(seat).may.steal)).toEqual(["notAVictim", true]);
    expect(table.own(0).preparedSteals).toEqual([]);
  });

  it("G15: while the thief chooses, the victim has nothing to work toward, and only a third player may call", () => {
    const table = three();
    table.ask(0, 1, 2);
    table.steal(1, 0, "7 * 8");
    const waiting = { ...THINKING, callFirst: "thiefChoosing", anotherCard: "thiefChoosing" };
    expect(table.own(0).may).toEqual({ ...waiting, ...each(["step", "hint", "gotIt"], "thiefChoosing") });
    expect(table.own(1).may).toEqual({ ...waiting, gotIt: "thiefChoosing", choose: true });
    expect(table.own(2).may).toEqual(waiting);
  });

  it("G9, G10: nothing is done while a solution is shown, or after the last win", () => {
    const table = three({ variant: "basic" });
    table.type(0, "7 * 8");
    expect(table.own(1).may).toEqual(everything("roundOver"));
    const won = three({ wins: 1 });
    won.type(0, "7 * 8");
    expect([won.own(1).may, won.phase()]).toEqual([everything("over"), { kind: "over", winners: [0] }]);
    const { state } = won.match;
    expect(getIt.apply(state, { type: "move", seat: 1, move: { type: "undo" } }, { now: 0 })).toEqual({
      refused: "over",
    });
    expect(getIt.apply(state, { type: "finish" }, { now: 0 })).toEqual({ state, attempts: [] });
  });

  it("G20, G28, G29: each solo game has its own moves and none of a table's", () => {
    expect(tableOf({ seats: 1, variant: "solitaire" }).own(0).may).toEqual({ ...SOLO, later: true });
    expect(tableOf({ seats: 1, variant: "challenge", deal: "7 8", target: 56 }).own(0).may).toEqual(SOLO);
    const practice = tableOf({ seats: 1, variant: "practice" });
    expect(practice.own(0).may).toEqual({ ...SOLO, skip: true, nextDeal: "dealOpen" });
    practice.solve(0);
    expect(practice.own(0).may).toEqual({ ...everything("dealOver"), nextDeal: true });
  });

  it("G30: hints go on after a win at a table, if they are on at all", () => {
    const [on, off] = [three(), three({ hints: false })];
    on.type(0, "7 * 8");
    expect([on.own(0).may.hint, off.own(0).may.hint, off.view().hints]).toEqual([true, "hintsOff", false]);
  });

  it("G4: Clear takes back every step, and like Undo needs one to take back", () => {
    const table = tableOf({ cards: [7, 8, 2] });
    expect(table.match.play(0, { type: "clear" })).toStrictEqual({ refused: "nothingToUndo" });
    table.step(0, "7 * 8 = 56");
    table.step(0, "56 + 2 = 58");
    expect([table.match.play(0, { type: "clear" }), table.tiles(0)]).toEqual([null, ["7", "8", "2"]]);
  });

  it("G5: the wait after a wrong call is for calls alone, and a bystander's wrong step ends nobody's call", () => {
    const table = three({ steal: false });
    table.claim(1, "7 * 8");
    table.press(0, "callFirst");
    expect([table.step(1, "7 + 8 = 16"), table.ask(1)]).toEqual([null, null]);
    expect(table.phase()).toMatchObject({ kind: "calling", seat: 0 });
  });

  it("G7: teams on one screen press for each other, and not for a player on another device", () => {
    const table = three({ seats: [{ sharesDevice: true }, { sharesDevice: true }, {}] });
    expect([table.view().steal, table.own(0).may.callFirst]).toEqual([false, "notInThisGame"]);
    table.ask(0);
    expect(table.view().players.map(({ agreed }) => agreed)).toEqual([true, true, false]);
  });
});

describe("a call that comes too late", () => {
  it("A4: a steal is beaten for 4 s after another's, and then merely finds the window closed", () => {
    const table = three({ thinkingSeconds: null });
    table.match.wait(60_000);
    table.ask(0, 1, 2);
    table.steal(1, 0, "7 * 8");
    table.match.play(1, { type: "choose", choice: "keep" });
    table.match.wait(3_999);
    expect(table.steal(2, 0)).toEqual({ refused: "beaten", detail: 1 });
    table.match.wait(1);
    expect(table.steal(2, 0)).toEqual({ refused: "windowClosed" });
  });

  it("A4: an ordinary win beats no steal, nor does a steal beat one in the next window", () => {
    const table = three();
    table.type(0, "7 * 8");
    expect(table.steal(2, 0)).toEqual({ refused: "windowClosed" });
    const robbed = three();
    robbed.ask(0, 1, 2);
    robbed.steal(1, 0, "7 * 8");
    robbed.match.play(1, { type: "choose", choice: "keep" });
    robbed.ask(0, 1, 2);
    expect(robbed.steal(2, 1)).toBeNull();
  });

  it("G7: a press of Another card made for one target does not count for the next", () => {
    const table = three();
    const { deal } = table.match.view(0);
    table.type(0, "7 * 8");
    expect(table.match.view(0).deal).toBe(deal + 1);
    expect(table.match.play(0, { type: "anotherCard", deal })).toEqual({ refused: "alreadyDealt" });
  });
});
