import { describe, expect, it } from "vitest";
import { narrowedTargets } from "@/lib/games/get-it/levelling";
import { seatAt } from "@/lib/games/table/simulation";
import type { Profile } from "@/lib/learning/profile";
import { GOLD_TARGETS, WHITE_TARGETS } from "@/lib/maths/decks";
import type { Operator } from "@/lib/maths/operators";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";
import { canMake } from "@/lib/maths/solver";
import { tableOf } from "./table";

describe("levelling", () => {
  it("G21: each draws from their own deck, and an early learner counts as White", () => {
    const table = tableOf({ seats: [{ level: "gold" }, {}, { level: "early" }] });
    for (const [seat, deck] of [GOLD_TARGETS, WHITE_TARGETS, WHITE_TARGETS].entries()) {
      table.solve(seat);
      expect(deck).toEqual(expect.arrayContaining([...table.player(seat).wins, table.player(seat).target?.value]));
    }
    expect(table.own(2).operations).toHaveLength(4);
  });

  const narrowings: [Operator[], 20 | 50 | 100][] = [
    [["+"], 20],
    [["+", "-"], 50],
    [["*"], 100],
    [["/"], 20],
  ];

  it.each(["basic", "continuous", "reverse"] as const)(
    "G32: in %s a narrowed target is within the cap, and can be made within three more cards",
    (variant) => {
      for (let seed = 0; seed < 24; seed++) {
        const [operations, targetCap] = narrowings[seed % narrowings.length]!;
        const table = tableOf({ variant, seed, quickStart: seed > 11, seats: [{}, { operations, targetCap }, {}] });
        for (let won = 0; won < 3; won++) {
          const target = table.own(1).target!.value;
          const possible = () =>
            canMake(
              table.own(1).cards.map(({ value }) => value),
              target,
              operations,
            );
          for (let cards = 0; cards < 3 && !possible(); cards++) table.ask(0, 1, 2);
          expect([target <= targetCap, possible()]).toEqual([true, true]);
          table.solve(1);
          table.match.wait(4_000);
        }
      }
    },
  );

  it("G32: when the cards are all too large for the cap, a small one comes next", () => {
    const table = tableOf({ cards: [25, 25, 25, 50, 50, 50, 100, 100] });
    table.change(0, { operations: ["+"], targetCap: 20 });
    const target = table.own(0).target!.value;
    table.ask(0, 1);
    expect(target).toBeLessThanOrEqual(20);
    expect(table.centre().at(-1)).toBe(target);
  });

  it("G32: only the pupil's operations are taken", () => {
    const table = tableOf({ seats: [{ operations: ["+", "-"] }, {}], cards: [2, 2, 9], targets: [4] });
    expect(table.step(0, "2 * 9 = 18")?.refused).toBe("operationNotAllowed");
    expect(table.claim(0, "2 * 2")?.refused).toBe("operationNotAllowed");
    table.type(0, "2 * 2");
    expect(table.own(0).feedback).toMatchObject({ reason: { code: "operation-not-allowed" } });
    expect(table.claim(0, "2 + 2")).toBeNull();
  });

  it("G32: in Reverse a narrowed pupil has a target of their own", () => {
    const table = tableOf({ variant: "reverse", seats: [{}, { targetCap: 20 }, {}] });
    const own = table.target(1);
    table.solve(0);
    expect(table.match.view(1).players[1]).toMatchObject({ ownTarget: true, target: { id: own } });
  });

  it("G32: a pupil and a bot are told that the pupil is narrowed, and a classmate and a projector are not", () => {
    const { match } = tableOf({ seats: [{}, { targetCap: 20 }, { bot: "hard" }] });
    const views = [match.view(1), match.view(2), match.view(0), match.view()];
    expect(views.map(({ players }) => players[1]!.ownTarget)).toEqual([true, true, false, false]);
  });

  it("G22: in Reverse the other colour's target is the one in the centre, and never a narrowed pupil's", () => {
    const table = tableOf({ variant: "reverse", seats: [{ level: "gold" }, { targetCap: 20 }, {}] });
    expect([table.own(0).otherTarget?.id, table.own(2).otherTarget?.id]).toEqual([table.target(2), table.target(0)]);
  });

  it("G21: a change of level exchanges the target at once, and a change of pace does not", () => {
    const table = tableOf({ cards: [7, 8], targets: [56] });
    table.step(0, "7 * 8 = 56");
    table.change(0, { pace: "double" });
    expect(table.player(0).target?.value).toBe(56);
    table.change(0, { level: "gold" });
    expect(table.player(0).target?.colour).toBe("gold");
    expect([table.faced(0), table.tiles(0)]).toMatchObject([[{ target: 56, outcome: "unreached" }], ["56"]]);
    table.change(0, { operations: ["+"] });
    expect(table.tiles(0)).toEqual(["7", "8"]);
  });

  it("G32: a new cap, or fewer operations, exchanges the target too, and takes back steps that are no longer allowed", () => {
    for (const [narrowing, steps] of [
      [{ targetCap: 50 }, 2],
      [{ operations: ["+", "-"] }, 0],
    ] as const) {
      const table = tableOf({ cards: [7, 8, 2], targets: [99] });
      table.step(0, "7 + 8 = 15");
      table.step(0, "15 * 2 = 30");
      const before = table.target(0);
      table.change(0, narrowing as Partial<Profile>);
      expect([table.target(0) === before, table.own(0).steps.length]).toEqual([false, steps]);
      expect(table.match.state.players[0]!.facing?.source).toBe("own");
    }
  });

  it("G32: targets go up to the cap itself, and those already won or showing on a card come last", () => {
    const seat = seatAt(0, { operations: ["+"], targetCap: 20 });
    const targets = narrowedTargets(seat, [5, 15, 2], [7], randomFrom(seedFromNumber(1)));
    const sorted = (some: number[]) => some.sort((a, b) => a - b);
    expect([sorted(targets.slice(0, 2)), sorted(targets.slice(2))]).toEqual([
      [17, 20],
      [2, 5, 7, 15],
    ]);
  });

  it.each([
    [4, 3],
    [7, 1],
    [8, 0],
  ])("G32: with %i cards out, a narrowed target counts on the next %i", (out, coming) => {
    const table = tableOf({ cards: Array(out).fill(3) });
    table.change(0, { targetCap: 20 });
    expect(table.match.state.centre.coming).toHaveLength(coming);
  });

  it("G32: the small card that comes when nothing can be made is within the cap", () => {
    const table = tableOf({ cards: Array(8).fill(100) });
    table.rig(({ numbers }) => numbers.pile.push(20, 25, 50));
    table.change(0, { operations: ["+"], targetCap: 20 });
    expect([table.player(0).target?.value, table.match.state.numbers.discards]).toEqual([20, [50, 25]]);
  });
});
