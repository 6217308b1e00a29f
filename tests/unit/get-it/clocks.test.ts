import { describe, expect, it } from "vitest";
import { tableOf } from "./table";

describe("the clocks that bring a card", () => {
  it("G7: the sooner of the two is shown, with its reason", () => {
    const table = tableOf();
    expect(table.phase()).toEqual({ kind: "thinking", because: "thinkingTime", from: 0, until: 60_000 });
    table.match.wait(45_000);
    table.ask(0);
    expect(table.phase()).toMatchObject({ because: "thinkingTime", until: 60_000 });
    expect(tableOf({ thinkingSeconds: null }).phase()).toMatchObject({ because: null, until: null });
  });

  it("G8: the 20 s after half have pressed stand still during a call", () => {
    const table = tableOf();
    table.ask(0);
    table.match.wait(5_000);
    table.press(1, "callFirst");
    table.match.wait(8_000);
    table.match.play(1, { type: "pass" });
    expect(table.phase()).toMatchObject({ because: "halfAgreed", until: 28_000 });
  });

  it("A3: a new pace starts them again, and any other change to a seat does not", () => {
    const table = tableOf({ seats: 4 });
    table.ask(0, 1);
    table.match.wait(5_000);
    table.change(0, { doubles: true });
    expect(table.phase()).toMatchObject({ because: "halfAgreed", until: 20_000 });
    table.change(2, { pace: "double" });
    expect(table.phase()).toMatchObject({ because: "halfAgreed", until: 45_000 });
  });

  it("G7: bots' presses bring a card only when no person is there", () => {
    const table = tableOf({ seats: [{}, { bot: "easy" }, { bot: "easy" }] });
    const awaited = () => table.view().players.map((player) => player.awaited);
    expect(awaited()).toEqual([true, false, false]);
    table.match.input({ type: "away", seats: [0] });
    expect(awaited()).toEqual([false, true, true]);
    expect(table.view().players.map(({ away }) => away)).toEqual([true, false, false]);
  });
});
