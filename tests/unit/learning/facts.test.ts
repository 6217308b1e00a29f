import { expect, test } from "vitest";
import { helpWords } from "@/components/help/words";
import { addDays } from "@/lib/learning/calendar";
import { helpWith } from "@/lib/learning/fact-help";
import { afterTry, isDue, statusOf, type FactRecord } from "@/lib/learning/fact-status";
import { factOf, FACTS, resultOf, sumsOf, type Sum } from "@/lib/learning/facts";
import { figuresOf } from "@/lib/learning/figures";
import { readFocus, TABLES, writeFocus } from "@/lib/learning/focus";
import { learn, newLearner } from "@/lib/learning/learner";
import { levelAdvice } from "@/lib/learning/level-advice";
import { CURRICULUM_CODES, skillOf, SKILLS } from "@/lib/learning/skills";
import { sumTotals } from "@/lib/learning/totals";
import { OPERATORS, type Operator } from "@/lib/maths/operators";
import { call, flip, step, target } from "@/tests/support/attempts";

function sum(text: string): Sum {
  const [left, operator, right] = text.split(" ");
  return { left: Number(left), operator: operator as Operator, right: Number(right) };
}

/** R and W are right and wrong tries, and a space is a night. */
function after(marks: string) {
  let record: FactRecord | undefined;
  marks.split(" ").forEach((tries, days) => {
    for (const mark of tries) record = afterTry(record, { day: addDays("2026-06-01", days), right: mark === "R" });
  });
  return record;
}

test.each([
  ["8 * 7", "7*8", "tables3"],
  ["56 / 8", "56/7", "tables12"],
  ["15 - 8", "15-7", "within20"],
  ["10 + 10", "10+10", "within20"],
  ["4 + 6", "4+6", "within10"],
  ["12 * 12", "12*12", "tables12"],
  ["5 * 8", "5*8", "tables2"],
  ["11 + 2", undefined, "within20"],
  ["5 - 5", undefined, "within10"],
  ["3 - 5", undefined, "addLarger"],
  ["25 - 7", undefined, "addLarger"],
  ["13 * 2", undefined, "multiplyLarger"],
  ["7 / 2", undefined, "multiplyLarger"],
])("%s is the fact %s and counts toward %s", (text, fact, skill) => {
  expect([factOf(sum(text))?.id, skillOf(sum(text))]).toEqual([fact, skill]);
});

test("there are 266 facts, and each is found again from both its sums", () => {
  expect(new Set(FACTS.map(({ id }) => id)).size).toBe(2 * 55 + 2 * 78);
  for (const fact of FACTS) expect(sumsOf(fact).map(factOf)).toEqual([fact, fact]);
  expect(Object.keys(CURRICULUM_CODES)).toEqual(SKILLS);
});

test.each([
  ["", "notMet"],
  ["W", "tricky"],
  ["WW", "tricky"],
  ["WRW", "tricky"],
  ["R", "gettingThere"],
  ["WR", "gettingThere"],
  ["RW", "gettingThere"],
  ["R R", "gettingThere"],
  ["RRR", "gettingThere"],
  ["WWRR", "gettingThere"],
  ["RR R", "secure"],
  ["W R RR", "secure"],
  ["R RR RRR", "secure"],
  ["R RR W", "gettingThere"],
  ["R RR W RRR", "gettingThere"],
])("after “%s” a fact is %s", (marks, status) => {
  expect(statusOf(after(marks))).toBe(status);
});

test("the gap before a fact is due grows with right answers, and a wrong one closes it", () => {
  const gaps = ["W", "WR", "WR R", "WR R R", "WR R R W", "R", "RR", "RRR"].map((marks) => {
    const record = after(marks)!;
    return Array.from({ length: 40 }, (_, days) => isDue(record, addDays(record.tries.at(-1)!.day, days))).indexOf(
      true,
    );
  });
  expect(gaps).toEqual([0, 1, 3, 30, 0, 1, 3, 1]);
});

test("retries, help, memory games and targets that Practice did not choose teach nothing about a pupil", () => {
  const attempts = [step("wrong", { firstTry: false }), step("wrong", { helped: true }), call("wrong"), flip("slip")];
  const targets = [target("missed"), target("unreached", { difficulty: 20 })];
  expect(learn(newLearner(), [...attempts, ...targets], "white")).toEqual(newLearner());
});

test("an even chance moves a new rating by half the first step, and help counts as a miss", () => {
  const ratings = (["made", "helped", "missed"] as const).map(
    (outcome) => learn(newLearner(), [target(outcome, { difficulty: 30 })], "white").rating,
  );
  expect(ratings).toEqual([38, 22, 22]);
});

test("any focus fits a setting and reads back, and other text is no focus", () => {
  const everything = { tables: [...TABLES], skills: [...SKILLS] };
  expect(writeFocus(everything).length).toBeLessThanOrEqual(200);
  expect(readFocus(writeFocus(everything))).toEqual(everything);
  expect(writeFocus({ tables: [8, 6, 7], skills: [] })).toBe("x6,x7,x8");
  expect([null, "", "x13", "x7,algebra"].map(readFocus)).toEqual([null, null, null, null]);
});

test.each([
  ["white", 40, 47, 15, "ready"],
  ["white", 40, 40, 15, null],
  ["white", 33, 50, 20, null],
  ["white", 24, 47, 15, null],
  ["white", 24, 40, 15, "struggling"],
  ["white", 24, 47, 10, "struggling"],
  ["white", 26, 40, 15, null],
  ["white", null, 25, 20, "struggling"],
  ["early", null, 47, 18, "ready"],
  ["early", null, 47, 10, "struggling"],
  ["gold", 70, 50, 20, null],
] as const)("at %s, rated %s, with %i of 50 steps and %i of 20 targets: %s", (level, rating, right, made, advice) => {
  const totals = {
    ...sumTotals([]),
    firstTries: 50,
    firstTriesRight: right,
    targetsMade: made,
    targetsMissed: 20 - made,
  };
  const standing = { rating, deals: rating === null ? 0 : 20 };
  expect(levelAdvice(level, standing, figuresOf(totals))).toBe(advice);
  expect(levelAdvice(level, standing, figuresOf(sumTotals([])))).toBeNull();
});

test.each([
  ["7 * 8", [], "5 rows of 8 make 40. Add 2 rows of 8."],
  ["7 * 8", ["7*7"], "You know 7 × 7 = 49. Now add 7."],
  ["7 + 8", ["8+8"], "You know 8 + 8 = 16. Now take away 1."],
  ["56 / 8", ["7*8"], "You know this one: 8 × what makes 56?"],
  ["15 - 8", [], "Take 8 away from 15. Count what is left."],
  ["63 - 27", [], "Start at 63. Jump back 20, then 3, then 4."],
  ["25 * 7", [], "Work out 20 × 7 and 5 × 7. Then add them."],
  ["75 / 5", [], "Work out 50 ÷ 5 and 25 ÷ 5. Then add them."],
])("help with %s, when %j are secure", (text, secure, words) => {
  const facts = Object.fromEntries(secure.map((id) => [id, after("R RR")!]));
  expect(helpWords(helpWith(sum(text), facts)!).replaceAll("\u00a0", " ")).toBe(words);
});

test("every fact has help, and following any help gives the right result", () => {
  const secure = Object.fromEntries(FACTS.filter((_, place) => place % 7 === 0).map(({ id }) => [id, after("R RR")!]));
  for (const operator of OPERATORS) {
    for (let pair = 0; pair < 150 * 60; pair++) {
      const asked = { left: 1 + (pair % 150), operator, right: 1 + Math.floor(pair / 150) };
      const help = helpWith(asked, secure);
      let reached = resultOf(asked);
      if (help === null) expect(factOf(asked)).toBeNull();
      else if (help.kind === "numberLine") reached = help.jumps.reduce((at, jump) => at + jump, help.start);
      else if (help.kind === "parts") reached = resultOf(help.parts[0]) + resultOf(help.parts[1]);
      else if (help.kind === "array") reached = operator === "*" ? help.rows * help.columns : help.rows;
      else if (help.kind === "nearby") reached = help.change === null ? help.known.right : help.result + help.change;
      expect(reached).toBe(resultOf(asked));
    }
  }
});
