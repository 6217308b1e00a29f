import { describe, expect, test } from "vitest";
import { Builder, deckUpTo, type Bounds } from "@/lib/learning/deals/build";
import { canDealIn, chooseDeal } from "@/lib/learning/deals/choose";
import { leadsByNeed, stepsBeyondTables, type Lead } from "@/lib/learning/deals/leads";
import { Search } from "@/lib/learning/deals/search";
import { stepsBetween } from "@/lib/learning/deals/unavoidable";
import type { FactRecord } from "@/lib/learning/fact-status";
import { factOf, factOn, type Sum } from "@/lib/learning/facts";
import { isInFocus, readFocus } from "@/lib/learning/focus";
import { learn, newLearner, type Learner } from "@/lib/learning/learner";
import { factsWithin, hardnessOf, needOf, weightedOrder } from "@/lib/learning/needs";
import { plainProfile } from "@/lib/learning/profile";
import { OPERATORS, type Operator } from "@/lib/maths/operators";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";
import { step, target } from "@/tests/support/attempts";

const seeded = (seed = 1) => randomFrom(seedFromNumber(seed));
const bounds = (differences: Partial<Bounds> = {}): Bounds => ({
  ...{ operations: OPERATORS, deck: deckUpTo(100), largest: 100 },
  ...differences,
});
const written = ({ left, operator, right }: Sum) => `${left}${operator}${right}`;
const tried = (status: FactRecord["status"], ...marks: boolean[]): FactRecord => ({
  status,
  tries: marks.map((right) => ({ day: "2026-06-01", right })),
});
const learner = (facts: Learner["facts"], recent: Learner["recent"] = []) => ({
  ...newLearner("2026-06-10"),
  facts,
  recent,
});
const deal = (made: boolean, planted: string | null = null) => ({ made, planted, target: 1 });

describe("what a pupil needs", () => {
  test("a fact is tricky, shaky, due, not met, or resting", () => {
    const records = [tried("tricky", false), tried("gettingThere", false, true), tried("gettingThere", true, true)];
    const needs = [...records, undefined, tried("secure", true, true, true)].map((record) =>
      needOf(learner(record ? { "7*8": record } : {}), factOn(7, "*", 8)),
    );
    expect(needs).toEqual(["tricky", "shaky", "due", "notMet", "none"]);
  });

  test("larger facts are harder, but ones, tens and doubles are easy", () => {
    const easiestFirst = (operator: Operator, ...squares: [number, number][]) => {
      const hardness = squares.map(([a, b]) => hardnessOf(factOn(a, operator, b)));
      expect(hardness.filter((each, place) => each <= (hardness[place - 1] ?? 0) || each > 1)).toEqual([]);
    };
    easiestFirst("+", [2, 3], [4, 10], [8, 8], [4, 5], [8, 9]);
    easiestFirst("*", [1, 12], [2, 7], [3, 4], [8, 11], [6, 7], [12, 12]);
  });

  test("an item of three times the weight comes first three times as often", () => {
    const random = seeded();
    const firsts = Array.from({ length: 1000 }, () => weightedOrder([1, 3], (weight) => weight, random)[0]);
    expect(firsts.filter((first) => first === 3).length / 1000).toBeCloseTo(0.75, 1);
  });

  test("a focus holds a table either way round with its divisions, and all the tables hold the easier ones", () => {
    const ids = factsWithin(["*", "/", "+"], 14, readFocus("x7")).map(({ id }) => id);
    expect(ids).toEqual(["1*7", "2*7", "7/1", "14/2"]);
    const holds = (focus: string, left: number, operator: Operator) =>
      isInFocus({ left, operator, right: 2 }, readFocus(focus)!);
    expect([holds("x2", 9, "*"), holds("tables12", 9, "*"), holds("within10", 8, "+")]).toEqual([true, true, true]);
    expect([holds("tables3", 9, "*"), holds("tables12", 8, "+"), holds("x2", 13, "*")]).toEqual([false, false, false]);
  });

  test("a learner keeps each fact's tries, a count of deals, and the last ten of them", () => {
    const deals = Array.from({ length: 12 }, (_, place) => target("made", { difficulty: 20, target: place }));
    const last = target("helped", { difficulty: 20, planted: "7*8" });
    const after = learn(newLearner("2026-06-01"), [step("right"), ...deals, last], "white");
    expect([after.deals, after.facts]).toEqual([13, { "7*8": tried("gettingThere", true) }]);
    expect(after.recent.map((each) => each.target)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 56]);
    expect(after.recent.slice(-2)).toMatchObject([
      { made: true, planted: null },
      { made: false, planted: "7*8" },
    ]);
  });
});

describe("leads", () => {
  const FACTS = { "7*8": tried("tricky", false), "6*7": tried("gettingThere", true) };
  const leadsFor = (recent: Learner["recent"], needs: Parameters<typeof leadsByNeed>[1]) =>
    leadsByNeed(learner(FACTS, recent), needs, bounds(), null, seeded());

  test("G28: a tricky fact comes before a due one, and rests for five deals after it was planted", () => {
    const after = (deals: number) =>
      leadsFor([deal(true, "7*8"), ...Array(deals).fill(deal(true))], ["tricky", "due"]).map(({ planted }) => planted);
    expect([after(4), after(5)]).toEqual([["6*7"], ["7*8", "6*7"]]);
    expect(leadsFor([], ["notMet"])).toHaveLength(18);
  });

  test("G28: a lead wants its fact either way round, and not its inverse", () => {
    const [lead] = leadsFor([], ["tricky"]);
    const sums: Sum[] = [
      { left: 8, operator: "*", right: 7 },
      { left: 56, operator: "/", right: 7 },
      { left: 8, operator: "*", right: 6 },
    ];
    expect(sums.map(lead!.isWanted)).toEqual([true, false, false]);
  });

  test("steps beyond the tables are in the focus and the cap, each once, and never by 1", () => {
    const steps = stepsBeyondTables(
      bounds({ operations: ["+", "*"], deck: [1, 2, 15, 15, 20], largest: 30 }),
      readFocus("addLarger,multiplyLarger")!,
    );
    expect(steps.map(written)).toEqual(["15*2", "15+15", "20+2"]);
  });
});

describe("building a deal", () => {
  test("G2: two numbers are joined only by steps that give a whole number above zero", () => {
    const between = (a: number, b: number) => stepsBetween(a, b, OPERATORS).map(written).join(" ");
    expect([between(2, 6), between(7, 2), between(3, 3)]).toEqual(["6+2 6-2 6*2 6/2", "7+2 7-2 7*2", "3+3 3*3 3/3"]);
  });

  test.each([
    [[7, 8], 7, [7]],
    [[7, 8], 56, [8, 7]],
    [[6, 6], 12, [6, 6]],
    [[6, 5], 12, null],
    [[7, 8], 57, null],
  ])("from the deck %j, %i is supplied by %j", (deck, value, cards) => {
    const builder = new Builder(bounds({ deck }), seeded());
    expect(builder.supply(value) ? builder.cards : null).toEqual(cards);
  });

  test("a second step takes both its cards or neither", () => {
    const taken = (deck: number[], left: number, right: number) => {
      const builder = new Builder(bounds({ deck }), seeded());
      return [builder.takeBoth({ left, operator: "*", right }), ...builder.cards];
    };
    expect([taken([6, 6], 6, 6), taken([4, 6], 6, 4)]).toEqual([
      [true, 6, 6],
      [true, 6, 4],
    ]);
    expect([taken([6, 4], 6, 6), taken([6, 6], 6, 4), taken([4, 4], 6, 4)]).toEqual([[false], [false], [false]]);
  });

  test("G32: a step keeps within the cap, and changes something", () => {
    const joined = (a: number, operator: Operator, b: number) =>
      new Builder(bounds({ operations: [operator], largest: 20 }), seeded()).join(a, b);
    expect(joined(4, "*", 5)).toEqual({ left: 5, operator: "*", right: 4 });
    expect([joined(3, "*", 7), joined(7, "*", 1), joined(1, "*", 7)]).toEqual([null, null, null]);
    expect(new Set(deckUpTo(20))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20]));
  });

  test("a solution takes the cards that it was to use, and the rest of the deal is spare", () => {
    const builder = new Builder(bounds({ operations: ["+"], deck: Array(9).fill(2) }), seeded());
    expect(builder.finish(builder.draw(), 4, 6)).toEqual({ cards: [2, 2, 2, 2, 2, 2], target: 8 });
  });

  test("G28: a fact that takes four cards is left to the warm-up for a beginner, unless it must be dealt", () => {
    const sum: Sum = { left: 12, operator: "*", right: 11 };
    const lead: Lead = { sum, isWanted: (each) => factOf(each)?.id === "11*12", planted: "11*12" };
    const search = new Search(bounds({ largest: 200 }), 12, [], seeded());
    expect(search.through([lead], false)).toBeNull();
    expect(search.through([lead], true)).toMatchObject({ planted: "11*12" });
  });

  test("G28: a deal is found even where nothing can be built", () => {
    const search = new Search(bounds({ operations: ["/"], deck: Array(9).fill(1) }), 40, [], seeded());
    expect(search.plain()).toMatchObject({ cards: [6, 1, 2], target: 3, planted: null });
  });
});

describe("choosing a deal", () => {
  const WHITE = plainProfile("white");

  test.each([
    ["no deal", false, []],
    ["one deal", false, [deal(true)]],
    ["two plain deals", true, [deal(true, "2*3"), deal(false), deal(true)]],
    ["a planted deal and a plain one", false, [deal(true), deal(true, "2*3"), deal(true)]],
    ["two misses", false, [deal(true), deal(false), deal(false)]],
  ])("G28: after %s, a fact is planted: %s", (_, planted, recent) => {
    const pupil = learner({ "7*8": tried("tricky", false) }, recent);
    expect(chooseDeal(pupil, WHITE, null, seeded()).planted !== null).toBe(planted);
  });

  test("G28: the last three targets do not come again, and an early learner's cards go to 10", () => {
    const random = seeded();
    let pupil = newLearner();
    for (let count = 0; count < 20; count++) {
      const next = chooseDeal(pupil, plainProfile("early"), null, random);
      expect(pupil.recent.slice(-3).map((each) => each.target)).not.toContain(next.target);
      expect(Math.max(...next.cards)).toBeLessThanOrEqual(10);
      pupil = { ...pupil, recent: [...pupil.recent, { made: true, target: next.target, planted: null }] };
    }
  });

  test.each([
    ["x7", ["+", "-"], null, false],
    ["x7", ["/"], 20, true],
    ["brackets", ["+", "*"], null, true],
    ["brackets", ["+", "-"], null, false],
    ["brackets", ["*", "/"], null, false],
    ["addLarger", ["+"], 20, false],
    ["addLarger", ["+"], 50, true],
    ["within10", ["*"], null, false],
  ] as const)("G32: a focus on %s can be dealt with %j and a cap of %s: %s", (focus, operations, targetCap, can) => {
    expect(canDealIn(readFocus(focus)!, { ...WHITE, operations: [...operations], targetCap })).toBe(can);
  });
});
