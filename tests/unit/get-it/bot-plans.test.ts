import { describe, expect, it } from "vitest";
import type { BotLevel } from "@/lib/games/bot-levels";
import { getIt } from "@/lib/games/get-it";
import { SKILLS } from "@/lib/games/get-it/bot-skill";
import { randomFrom, seedFromNumber, type Random } from "@/lib/maths/random";
import { tableOf } from "./table";

/** Only what is likely happens, and everything takes its usual time. */
const USUAL: Random = { ...randomFrom(seedFromNumber(1)), chance: (odds) => odds > 0.5, fraction: () => 0.5 };

const timeFor = (level: BotLevel, cards: number) => SKILLS[level].baseMs + cards * SKILLS[level].msPerCard;

/** A bot that watches seat 0. Each call shows it the table, and gives what it then means to do. */
function watching(table: ReturnType<typeof tableOf>, level: BotLevel = "hard", random = USUAL) {
  let memory = getIt.bot.blank(level, 0);
  return () => {
    memory = getIt.bot.observe(memory, table.match.view(0), random);
    return getIt.bot.decide(memory, table.match.view(0), random);
  };
}

describe("a bot's plan", () => {
  it.each([
    ["easy", "white", 3],
    ["normal", "white", 4],
    ["hard", "white", 5],
    ["easy", "gold", 4],
  ] as const)("G31: %s sees a way to a %s target in %i cards and no more", (bot, level, most) => {
    // Only the product of so many primes makes the target.
    const planFor = (count: number) => {
      const cards = [7, 11, 13, 17, 19, 23].slice(0, count);
      return watching(tableOf({ seats: [{ level }, {}], cards, targets: [cards.reduce((a, b) => a * b)] }), bot)();
    };
    expect(planFor(most)).toMatchObject({ move: { type: "gotIt" }, delayMs: timeFor(bot, most) });
    expect(planFor(most + 1)).toMatchObject({ move: { type: "anotherCard" }, delayMs: SKILLS[bot].givesUpMs });
  });

  it("A2, A3: it takes from 70% to 130% of its usual time, and twice as long at a slower table", () => {
    const delay = (fraction: number, pace: "standard" | "double") => {
      const table = tableOf({ seats: [{}, { pace }], cards: [7, 8], targets: [56] });
      return watching(table, "hard", { ...USUAL, fraction: () => fraction })()!.delayMs / timeFor("hard", 2);
    };
    expect([delay(0, "standard"), delay(1, "standard"), delay(0.5, "double")]).toEqual([0.7, 1.3, 2]);
  });

  it("G31: what it has overlooked it does not look for again until the next card, and it asks for that once", () => {
    const table = tableOf({ cards: [7, 8], targets: [56] });
    let overlooks = true;
    const plan = watching(table, "hard", { ...USUAL, chance: () => overlooks });
    plan();
    overlooks = false;
    expect(plan()?.move.type).toBe("anotherCard");
    table.ask(0);
    expect(plan()).toBeNull();
    table.ask(1);
    expect(plan()?.move.type).toBe("gotIt");
  });

  it("G7, G8: a new card does not set its solution back, and it waits out another's call", () => {
    const table = tableOf({ cards: [7, 8], targets: [56] });
    const plan = watching(table, "easy");
    plan();
    table.match.wait(55_000);
    table.ask(0, 1);
    expect(plan()?.delayMs).toBe(timeFor("easy", 2) - 55_000);
    table.press(1, "callFirst");
    expect(plan()).toBeNull();
  });

  it("G11: when a card that it needed is pushed out, another way takes a quarter of the usual time", () => {
    const table = tableOf({ cards: [56, 7, 8, 100, 100, 100, 100, 100], targets: [56], thinkingSeconds: null });
    const plan = watching(table);
    plan();
    table.match.wait(60_000);
    table.ask(0, 1);
    expect(plan()).toMatchObject({ move: { solution: { text: "8 × 7" } }, delayMs: timeFor("hard", 2) / 4 });
  });

  it("G13: it robs a rival who pressed, if it had half the time that the solution takes", () => {
    const after = (waitMs: number, presser: number, level: BotLevel = "hard") => {
      const table = tableOf({ seats: 3, steal: true, cards: [7, 8], targets: [99, 56, 98] });
      const plan = watching(table, level);
      plan();
      table.match.wait(waitMs);
      table.ask(presser);
      table.match.input({ type: "next" });
      return plan()?.move ?? null;
    };
    const half = timeFor("hard", 2) / 2;
    expect(after(half, 1)).toEqual({ type: "steal", victim: 1, solution: { kind: "typed", text: "8 × 7" } });
    expect([after(half - 1, 1), after(half, 2), after(50_000, 1, "easy")]).toEqual([null, null, null]);
  });

  it.each([
    [15, "keep"],
    [99, "give"],
  ])("G15: after a steal with 7 and 8 out, its own target of %i is one to %s", (own, choice) => {
    const table = tableOf({ steal: true, cards: [7, 8], targets: [own, 56] });
    const plan = watching(table);
    plan();
    table.ask(0, 1);
    table.steal(0, 1, "7 * 8");
    expect(plan()?.move).toEqual({ type: "choose", choice });
  });
});
