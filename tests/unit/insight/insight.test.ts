import { expect, test } from "vitest";
import { factOf, factOn, FACTS } from "@/lib/learning/facts";
import { figuresOf, shareOf } from "@/lib/learning/figures";
import { writeFocus } from "@/lib/learning/focus";
import { needingAttention } from "@/lib/learning/insight/attention";
import { classStatus } from "@/lib/learning/insight/fact-map";
import { focusFor, groupsAmong, smallTables } from "@/lib/learning/insight/groups";
import { replayOf } from "@/lib/learning/insight/replay";
import { skillSharesOf } from "@/lib/learning/insight/skill-shares";
import { dealOn } from "@/lib/learning/insight/topic-deal";
import { SKILLS } from "@/lib/learning/skills";
import { sumTotals } from "@/lib/learning/totals";
import { stepsOf } from "@/lib/maths/expression";
import { OPERATORS } from "@/lib/maths/operators";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";
import { ways } from "@/lib/maths/solver";
import { step, target } from "@/tests/support/attempts";

const sums = (firstTriesRight: number, firstTries: number) =>
  figuresOf({ ...sumTotals([]), attempts: firstTries, firstTries, firstTriesRight });

test("a class's square is judged by those who have met the fact", () => {
  const statusOf = (tricky: number, gettingThere: number, secure: number) =>
    classStatus({ notMet: 20, tricky, gettingThere, secure });
  expect([statusOf(0, 0, 0), statusOf(2, 0, 6), statusOf(1, 1, 6), statusOf(1, 2, 5)]).toEqual([
    "notMet",
    "tricky",
    "secure",
    "gettingThere",
  ]);
});

test("groups need two pupils and enough tries, and reach those who are in no group yet", () => {
  const pupil = (name: string, tricky: string[], triesRight = 0, tries = 0) => ({
    name,
    facts: Object.fromEntries(tricky.map((fact) => [fact, "tricky" as const])),
    skills: skillSharesOf([{ skill: "tables3", tries, triesRight }]),
  });
  const shared = ["6*7", "6*8", "7*8"];
  const groups = groupsAmong([
    ...[pupil("A", shared, 6, 10), pupil("B", shared, 2, 10), pupil("C", shared, 7, 10)],
    ...[pupil("D", ["9*9"], 0, 9), pupil("E", ["9*9", "3+4"])],
  ]);
  expect(
    groups.map(({ topic, pupils }) => [writeFocus(focusFor(topic)), pupils.map(({ name }) => name).join("")]),
  ).toEqual([
    ["tables3", "BA"],
    ["x6", "ABC"],
    ["x9", "DE"],
    ["x6", "ABC"],
    ["x7", "ABC"],
  ]);
  expect(smallTables([..."ABCDEFGHIJKLM"]).map((table) => table.join(""))).toEqual(["ABCDE", "FGHI", "JKLM"]);
});

test("every topic has a deal that can be made, and a fact's deal passes through it", () => {
  const random = randomFrom(seedFromNumber(1));
  for (const topic of [
    ...FACTS.map((fact) => ({ kind: "fact" as const, fact })),
    ...SKILLS.map((skill) => ({ kind: "skill" as const, skill })),
  ]) {
    const { cards, target } = dealOn(topic, random);
    expect(ways(cards, target, OPERATORS, 1)).toHaveLength(1);
  }
  for (const fact of [factOn(7, "*", 8), factOn(7, "/", 8), factOn(6, "+", 9), factOn(5, "-", 8)]) {
    const { cards, target } = dealOn({ kind: "fact", fact }, random);
    const steps = stepsOf(ways(cards, target, OPERATORS, 1)[0]!);
    const used = steps.map(({ left, operator, right }) => factOf({ left: +left, operator, right: +right })?.id);
    expect(used).toContain(fact.id);
  }
}, 60_000);

test("attention goes to low and falling shares first, and to nobody for a holiday", () => {
  const habit = { pupilId: "", pattern: "offBy" as const, times: 3, outOf: 4 };
  const pupil = (name: string, lately = sums(18, 20), lastPlayed = "2026-06-16") => {
    return { name, lately, lastPlayed, earlier: sums(90, 100), habits: [habit] };
  };
  const pupils = [
    pupil("fine"),
    pupil("dipping", sums(320, 400)),
    { ...pupil("costly", sums(13, 20)), earlier: sums(0, 0) },
    pupil("few", sums(0, 9)),
    pupil("away", sums(0, 0), "2026-06-10"),
    pupil("falling", sums(70, 100)),
    pupil("low", sums(10, 20)),
  ];
  const named = (today: string) =>
    needingAttention(pupils, today).map(({ pupil, reasons }) => `${pupil.name}: ${reasons.map(({ kind }) => kind)}`);
  expect(named("2026-06-17")).toEqual([
    "low: sums,falling,habit",
    "costly: sums,habit",
    "falling: falling,habit",
    "away: idle,habit",
  ]);
  expect(named("2026-06-25")).toEqual(["low: sums,falling,habit", "costly: sums,habit", "falling: falling,habit"]);
});

test("a replay shows the cards at each step, and works out undos, hints and cards dealt later", () => {
  const sum = (text: string, outcome: "right" | "wrong" = "right", helped = false) => {
    const [left, operator, right, , answer] = text.split(" ");
    return step(outcome, { left, operator, right, answer, helped } as never) as never;
  };
  const told = (made: unknown, ...steps: never[]) =>
    replayOf(made as never, steps).map(({ kind, tiles }) => {
      return `${kind} ${tiles.map(({ value, picked }) => (picked ? `[${value}]` : value)).join(" ")}`;
    });
  const steps = [sum("7 + 7 = 14"), sum("7 * 8 = 54", "wrong"), sum("7 * 8 = 56", "right", true), sum("56 - 7 = 49")];
  expect(told(target("helped", { cards: [7, 8, 7], target: 49, wrongSolutions: ["7 + 8"] }), ...steps)).toEqual([
    "deal 7 8 7",
    "step [7] 8 [7]",
    "undo 7 8 7",
    "step 7 [8] [7]",
    "hint 7 8 7",
    "step 7 [8] [7]",
    "step [7] [56]",
    "typed 7 8 7",
    "end 49",
  ]);
  expect(told(target("missed", { cards: [7, 8] }), sum("7 + 25 = 32"))).toEqual([
    "deal 7 8",
    "step [7] 8 [25]",
    "end 8 32",
  ]);
});

test("attention begins under 60% of sums or half of the targets, with the graver reasons and the lower share first", () => {
  const pupil = (name: string, right: number, made: number, lastPlayed: string | null = "2026-06-17") => {
    const lately = { ...sums(right, 100), targetsMade: shareOf(made, 100) };
    return { name, lately, lastPlayed, earlier: sums(0, 0), habits: [] };
  };
  const pupils = [pupil("a", 60, 50), pupil("b", 60, 49), pupil("c", 59, 50), pupil("d", 40, 50)];
  const absent = ["e", "f", "g", "h"].map((name) => pupil(name, 100, 100, null));
  const named = (some: typeof pupils) =>
    needingAttention(some, "2026-06-17").map(
      ({ pupil, reasons }) => `${pupil.name} ${reasons.map(({ kind }) => kind)}`,
    );
  expect(named(pupils)).toEqual(["d sums", "c sums", "b targets"]);
  expect(named([pupils[1]!, absent[0]!])).toEqual(["e idle", "b targets"]);
  expect(named([pupils[1]!, ...absent])).toEqual(["b targets"]);
});

test("there are at most six groups by fact, and a fact with no table of its own is set as its skill", () => {
  const facts = Object.fromEntries(FACTS.slice(0, 9).map(({ id }) => [id, "tricky" as const]));
  const pupil = () => ({ facts, skills: skillSharesOf([]) });
  expect(groupsAmong([pupil(), pupil()]).map(({ topic }) => topic.kind)).toEqual(Array(6).fill("fact"));
  const focuses = [factOn(7, "+", 8), factOn(1, "*", 1), factOn(1, "*", 7)].map((fact) =>
    focusFor({ kind: "fact", fact }),
  );
  expect(focuses.map(writeFocus)).toEqual(["within20", "tables2", "x7"]);
});

test("a replay tells results from cards, brings in two later cards, and shows a hint that no step followed", () => {
  const later = step("right", { left: "9", operator: "+", right: "4", answer: "13" });
  const moments = replayOf(target("helped", { cards: [7] }) as never, [later as never]);
  expect(moments.map(({ kind }) => kind)).toEqual(["deal", "step", "hint", "end"]);
  expect(moments.map(({ tiles }) => tiles.map(({ value, made }) => (made ? `(${value})` : value)).join(" "))).toEqual([
    "7",
    "7 9 4",
    "7 (13)",
    "7 (13)",
  ]);
});
