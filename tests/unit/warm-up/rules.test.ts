import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Seat } from "@/lib/games/seat";
import { seatAt, Simulation } from "@/lib/games/table/simulation";
import { warmUp } from "@/lib/games/warm-up";
import type { Settings } from "@/lib/games/warm-up/state";
import type { FactRecord } from "@/lib/learning/fact-status";
import { factOf, FACTS, resultOf } from "@/lib/learning/facts";
import { newLearner } from "@/lib/learning/learner";
import { LEVELS, TARGET_CAPS } from "@/lib/learning/levels";
import { rungOf, suggestLevel } from "@/lib/learning/placement";
import { seedFromNumber } from "@/lib/maths/random";
import { OPERATION_SETS } from "@/tests/support/operation-sets";
import { checkRandomMatches } from "@/tests/support/random-match";

const TRICKY: FactRecord = { status: "tricky", tries: [{ day: "2026-06-01", right: false }] };
const secureOn = (day: string): FactRecord => ({ status: "secure", tries: Array(3).fill({ day, right: true }) });

function open(settings: Partial<Settings> = {}, seat: Partial<Seat> = {}, facts = {}, seed = 1) {
  const all = { ...warmUp.about.defaults("white", "session"), ...settings };
  const learners = { 0: { ...newLearner("2026-06-02"), facts } };
  const match = new Simulation(warmUp, all, [seatAt(0, seat)], seedFromNumber(seed), 0, learners);
  const answer = (off = 0) => match.play(0, { type: "answer", answer: resultOf(match.state.sum) + off });
  const asked = [match.state.sum, ...match.state.waiting].map((sum) => factOf(sum)!);
  return { match, answer, asked, attempts: () => match.work.map(({ attempt }) => attempt) };
}

test("a dozen different facts are asked: tricky, then due, and none that is resting", () => {
  const facts = { "7*8": TRICKY, "6*9": secureOn("2026-05-03"), "4*6": secureOn("2026-05-04") };
  for (let seed = 0; seed < 30; seed++) {
    const ids = open({}, {}, facts, seed).asked.map(({ id }) => id);
    expect(ids.slice(0, 2)).toEqual(["7*8", "6*9"]);
    expect(new Set(ids).size).toBe(12);
    expect(ids).not.toContain("4*6");
  }
});

test("an early learner's round is five sums", () => {
  const { match, answer } = open(warmUp.about.defaults("early", "free"), { level: "early" });
  const phases = Array.from({ length: 5 }, () => (answer(), match.state.phase));
  expect(phases).toEqual(["asking", "asking", "asking", "asking", "done"]);
});

test("tricky facts take at most half of a warm-up", () => {
  const tricky = FACTS.slice(0, 40).map(({ id }) => id);
  const { asked } = open({}, {}, Object.fromEntries(tricky.map((id) => [id, TRICKY])));
  expect(asked.filter(({ id }) => tricky.includes(id))).toHaveLength(6);
});

test("G32: it keeps to the focus, the operations and the cap, and sets aside a focus that they rule out", () => {
  for (const fact of open({ focus: "x7" }, { operations: ["*"], targetCap: 50 }).asked) {
    expect([fact.operator, [fact.low, fact.high].includes(7), fact.whole <= 50]).toEqual(["*", true, true]);
  }
  expect(open({ focus: "x7" }, { operations: ["-"] }).asked.map(({ operator }) => operator)).toEqual(
    Array(12).fill("-"),
  );
  expect(warmUp.settings.safeParse({ form: "facts", questions: 12, focus: "x13" }).success).toBe(false);
});

test("an early learner has sums within ten, and ten frames that do not count as help", () => {
  const { match, asked, answer, attempts } = open({}, { level: "early" });
  expect(asked.every(({ operator, whole }) => operator === "+" && whole <= 10)).toBe(true);
  expect(match.view(0).help).toMatchObject({ kind: "tenFrames", numbered: false });
  answer(1);
  expect(attempts()).toMatchObject([{ helped: false }]);
  expect(match.view(0).help).toMatchObject({ numbered: true });
});

test("an early learner answers on a number track, for as long as every sum fits it", () => {
  expect(open().match.view(0).trackEnd).toBeNull();
  for (const operations of OPERATION_SETS) {
    const { match, answer } = open({}, { level: "early", deckStage: 25, operations: [...operations] });
    for (; !match.result; answer()) expect(match.view(0).trackEnd).toBe(20);
  }
  const { match, answer } = open({ form: "placement" }, { level: "early" });
  const shown = new Set<string>();
  for (; !match.result; answer()) shown.add(`${match.state.sum.operator} ${match.view(0).trackEnd}`);
  expect([...shown].sort()).toEqual(["* null", "+ 20", "- 20", "/ null"]);
});

test("a focus that an early learner cannot follow is set aside, and their sums stay within ten", () => {
  const { asked } = open({ focus: "x7", questions: 24 }, { level: "early" });
  expect(asked.filter(({ operator, whole }) => operator !== "+" || whole > 10)).toEqual([]);
});

test("a slip brings help, a second the answer, and copying it is no attempt", () => {
  const { match, answer, attempts } = open({ questions: 1 }, {}, { "7*8": TRICKY, "7*7": secureOn("2026-06-01") });
  expect(match.view(0).help).toBeNull();
  answer(-2);
  expect(match.view(0)).toMatchObject({
    slip: { answer: 54, truth: "more" },
    help: { kind: "nearby", result: 49, change: 7 },
  });
  expect(JSON.stringify(match.view(0))).not.toContain("56");
  expect(match.view()).toMatchObject({ slip: null, help: null });
  answer(1);
  expect(match.view(0).shown).toBe(56);
  expect(answer(1)).toEqual({ refused: "answerShown" });
  answer();
  expect(attempts()).toMatchObject([
    { outcome: "wrong", firstTry: true, helped: false },
    { outcome: "wrong", firstTry: false, helped: true },
  ]);
  expect(match.result).toEqual({ winners: [0], scores: [{ seat: 0, score: 0 }], cutShort: false });
});

test("asking for help makes a new fact tricky", () => {
  const { match, asked } = open();
  match.play(0, { type: "help" });
  expect(match.learners[0]?.facts[asked[0]!.id]?.status).toBe("tricky");
});

test("first tries are timed, but not the opening one, nor after a long break", () => {
  const { match, answer, attempts } = open();
  for (const ms of [3000, 4200, 100_000]) {
    match.wait(ms);
    answer();
  }
  expect(attempts().map((attempt) => attempt.kind === "step" && attempt.answerMs)).toEqual([
    undefined,
    4200,
    undefined,
  ]);
});

test.each([
  [-1, 4, "early"],
  [1, 2, "early"],
  [1, 5, "white"],
  [2, 1, "early"],
  [2, null, "white"],
  [4, 6, "white"],
  [5, 4, "white"],
  [5, 6, "gold"],
  [6, 2, "white"],
  [6, null, "gold"],
])("placement: a pupil who knows up to rung %i, in year %s, is placed at %s", (knows, year, level) => {
  const { match, answer, attempts } = open({ form: "placement" });
  while (!match.result)
    answer(rungOf(factOf(match.state.sum)!)! <= knows ? 0 : 1 - Number(match.view(0).shown !== null));
  expect(match.state.finished).toHaveLength(24);
  expect(suggestLevel(attempts(), year)).toBe(level);
  expect(suggestLevel(attempts().slice(0, 7), year)).toBeNull();
});

test("placement ends with the first sum finished after five minutes", () => {
  const { match, answer } = open({ form: "placement" });
  while (!match.result) {
    match.wait(22_000);
    answer();
  }
  expect(match.state.finished).toHaveLength(14);
});

test("A1: random warm-ups ask only facts, keep the coming ones secret, and can always be finished", () => {
  const { playedOut } = checkRandomMatches(
    {
      game: warmUp,
      settings: fc.record({
        form: fc.constantFrom("facts", "placement"),
        questions: fc.integer({ min: 1, max: 30 }),
        focus: fc.constantFrom(null, "x6,x7,x8", "within10", "brackets"),
      }),
      seat: (random) => ({
        level: random.pick(LEVELS),
        operations: random.chance(0.3) ? null : random.pick(OPERATION_SETS),
        targetCap: random.pick([null, ...TARGET_CAPS]),
      }),
      randomMove: (_state, _seat, random) =>
        random.chance(0.3) ? { type: "help" } : { type: "answer", answer: random.int(0, 20) },
      conserved({ sum, finished, slips }, before) {
        assert(factOf(sum), "a sum is outside the tables");
        assert(slips.length <= 2, "the answer was withheld");
        assert.deepEqual(finished.slice(0, before.finished.length), before.finished);
      },
      scramble: (state, _viewer, random) => ({
        ...state,
        seed: random.seed(),
        askedAt: random.int(0, 9999),
        waiting: state.waiting.map((sum) => ({ ...sum, left: random.int(1, 9) })),
      }),
    },
    { matches: 400 },
  );
  expect(playedOut).toBeGreaterThan(200);
}, 120_000);

test("the screen counts the sums and recalls the last, the score is the first tries, and a stop is no win", () => {
  const { match, answer } = open({ questions: 4 });
  const first = match.state.sum;
  answer();
  expect(match.view(0)).toMatchObject({ finished: 1, total: 4, last: { sum: first, result: resultOf(first) } });
  match.input({ type: "next" });
  expect(match.view(0)).toMatchObject({ finished: 2, total: 4, last: null });
  answer(1);
  expect(match.view(0).slip?.truth).toBe("less");
  match.input({ type: "finish" });
  expect(match.result).toEqual({ winners: [], scores: [{ seat: 0, score: 1 }], cutShort: true });
  expect(open({ form: "placement" }).match.view(0).total).toBe(24);
});

test("Help me is recorded once, as ?, and an answer meant for the sum before is late", () => {
  const { match, answer, attempts } = open();
  const question = warmUp.question(match.state, 0);
  answer();
  expect(match.play(0, { type: "help" }, question)).toEqual({ refused: "late" });
  match.play(0, { type: "help" });
  match.play(0, { type: "help" });
  expect(attempts()).toMatchObject([
    { deal: 1, outcome: "right" },
    { deal: 2, outcome: "wrong", answer: "?" },
  ]);
});

test("a sum is not timed if the pupil went away during it", () => {
  const { match, answer, attempts } = open();
  answer();
  match.input({ type: "away", seats: [0] });
  match.connect(0);
  answer();
  expect(attempts().map((attempt) => "answerMs" in attempt)).toEqual([false, false]);
});

test("a quarter of a warm-up is kept for facts that are not met, however many are due", () => {
  const due = FACTS.slice(0, 40).map(({ id }) => id);
  const { asked } = open({}, {}, Object.fromEntries(due.map((id) => [id, secureOn("2026-01-01")])));
  expect(asked.filter(({ id }) => !due.includes(id))).toHaveLength(3);
});

test("placement goes up a rung for two right answers and down for a slip, and asks no fact twice", () => {
  const { match, answer } = open({ form: "placement" });
  const rungs = [0, 0, 0, 0, 1, 0, 0, 0].map((off) => (answer(off), match.state.rung));
  expect(rungs).toEqual([0, 1, 1, 2, 2, 1, 1, 2]);
  while (!match.result) answer();
  expect(new Set(match.state.finished.map(({ sum }) => factOf(sum)?.id)).size).toBe(24);
});
