import { expect, test } from "vitest";
import { factOf, factOn, FACTS, sumOfStep } from "@/lib/learning/facts";
import { homeGame } from "@/lib/learning/family/home-game";
import { nextFacts } from "@/lib/learning/family/next-facts";
import { proudest } from "@/lib/learning/family/proudest";
import { recentTerms } from "@/lib/learning/family/terms";
import { plainProfile } from "@/lib/learning/profile";
import { canMake } from "@/lib/maths/solver";
import { pupilOrigin, worksOnlyInside } from "@/lib/server/http/addresses";
import { mailWeek } from "@/lib/server/parents/mail-times";
import { step, target } from "@/tests/support/attempts";

const WHITE = plainProfile("white");

test("for every fact, each target of the home game can be made, by an answer that uses a tricky fact", () => {
  let beyond = 0;
  FACTS.forEach((fact, place) => {
    const facts = [fact, FACTS[(place * 7 + 3) % FACTS.length]!];
    const { cards, rounds } = homeGame(facts, WHITE);
    expect(rounds.length).toBeGreaterThan(0);
    for (const { target, steps } of rounds) {
      expect(canMake(cards, target)).toBe(true);
      expect(steps.at(-1)!.result).toBe(String(target));
      expect(steps.some((each) => facts.some(({ id }) => id === factOf(sumOfStep(each))?.id))).toBe(true);
    }
    if (rounds.some(({ steps }) => steps.length > 1)) beyond++;
  });
  expect(beyond).toBeGreaterThan(FACTS.length / 2);
});

test("the next step is tricky tables first, within the pupil's own operations and numbers", () => {
  const map = { "3+4": "tricky", "8+9": "tricky", "7*8": "tricky", "2*3": "gettingThere" } as const;
  const ids = (profile: typeof WHITE) => nextFacts(map, profile).facts.map(({ id }) => id);
  expect(ids(WHITE)).toEqual(["7*8", "3+4"]);
  expect(ids({ ...WHITE, targetCap: 20 })).toEqual(["3+4", "8+9"]);
  expect(ids(plainProfile("early"))).toEqual(["3+4"]);
});

test("the proudest solution is real work, not padding, and keeps the order in which the child did it", () => {
  const past = [
    step("right", { left: "9", operator: "-", right: "2", answer: "7" }),
    step("right", { left: "3", operator: "+", right: "5", answer: "8" }),
    step("right", { left: "8", operator: "*", right: "7" }),
    target("made", { solution: "(3 + 5) × (9 − 2)" }),
    target("made", { solution: "7 × 8 × 1 × 1 ÷ 1", deal: 2 }),
  ].map((attempt) => ({ matchId: "m", day: "2026-01-05", attempt }));
  expect(proudest(past)?.steps.map(({ result }) => result)).toEqual(["7", "8", "56"]);
});

test("with nothing tricky the next step is what is getting there, then what is new, and only a young child adds 1", () => {
  const next = (map: Parameters<typeof nextFacts>[0], profile = WHITE) => {
    const { status, facts } = nextFacts(map, profile);
    return [status, ...facts.map(({ id }) => id)].join(" ");
  };
  expect(next({ "1*7": "tricky" })).toBe("tricky 1*7");
  expect(next({ "1*7": "gettingThere", "4*5": "gettingThere" }, { ...WHITE, targetCap: 20 })).toBe("gettingThere 4*5");
  expect(next({})).toBe("notMet 2*2 2*3");
  expect(next({}, plainProfile("early"))).toBe("notMet 1+1 1+2");
});

test("the home game asks each fact's answer once, and then a step beyond it, but not of an early learner", () => {
  const targets = (profile: typeof WHITE, ...facts: Parameters<typeof factOn>[]) =>
    homeGame(
      facts.map((square) => factOn(...square)),
      profile,
    ).rounds.map((round) => round.target);
  // 61 needs 6 × 9. Every step from 56 has a way round 7 × 8, as 62 has in 6 × 9 + 8.
  expect(targets(WHITE, [7, "*", 8], [6, "*", 9])).toEqual([56, 54, 61]);
  expect(targets(plainProfile("early"), [1, "+", 4], [2, "+", 3])).toEqual([5]);
});

test.each([
  ["unaided work", { solution: "7 × 8" }, { solution: "(3 + 5) × (9 − 2)", outcome: "helped" }],
  ["more real steps", { solution: "50 + 4 + 2" }, { solution: "7 × 8" }],
  ["no padding", { solution: "7 × 8" }, { solution: "1 × 7 × 8" }],
  ["no detour through nought", { solution: "7 × 8" }, { solution: "7 × 8 + (3 − 3)" }],
  ["more operations", { solution: "6 × 9 + 2" }, { solution: "50 + 40 + 2", target: 92 }],
  ["the larger target", { solution: "9 × 8", target: 72 }, { solution: "7 × 8" }],
  ["any sum to a lone card", { solution: "7 × 8", outcome: "helped" }, { solution: "56" }],
] as const)("pride goes to %s", (_, better, worse) => {
  const past = [better, worse, worse].map((each, deal) => ({
    matchId: "m",
    day: `2026-01-0${deal + 1}`,
    attempt: target("made", { ...each, deal }),
  }));
  expect(proudest(past)?.day).toBe("2026-01-01");
});

test("a solution keeps its written order unless all its steps were recorded, in that deal of that match", () => {
  const steps = (differences = {}) => [
    step("right", { left: "9", operator: "-", right: "2", ...differences }),
    step("right", { left: "3", operator: "+", right: "5" }),
    step("right", { left: "8", operator: "*", right: "7" }),
  ];
  const firstOf = (matchId: string, made: ReturnType<typeof steps>) =>
    proudest([
      ...made.map((attempt) => ({ matchId, day: "2026-01-05", attempt })),
      { matchId: "m", day: "2026-01-05", attempt: target("made", { solution: "(3 + 5) × (9 − 2)" }) },
    ])?.steps[0]?.result;
  const others = [{ deal: 2 }, { left: "8" }, { operator: "+" }, { right: "3" }].map((each) =>
    firstOf("m", steps(each)),
  );
  expect([firstOf("m", steps()), firstOf("other", steps()), ...others]).toEqual(["7", "8", "8", "8", "8", "8"]);
});

test("terms run back from today without a gap", () => {
  expect(recentTerms("2026-10-01").map(({ from }) => from)).toEqual([
    "2026-09-01",
    "2026-04-01",
    "2026-01-01",
    "2025-09-01",
  ]);
  expect(recentTerms("2026-01-01")).toEqual([
    { from: "2026-01-01", until: "2026-01-01" },
    { from: "2025-09-01", until: "2025-12-31" },
    { from: "2025-04-01", until: "2025-08-31" },
    { from: "2025-01-01", until: "2025-03-31" },
  ]);
});

test("the weekly email keeps to nine on the class's clock across a clock change", () => {
  const [before, after] = [Date.parse("2025-10-25T08:00Z"), Date.parse("2025-11-01T09:00Z")];
  expect(mailWeek(before - 1, "Europe/London")).toEqual({ week: "2025-10-18", nextAt: before });
  expect(mailWeek(before, "Europe/London")).toEqual({ week: "2025-10-25", nextAt: after });
});

test("the public address is used whenever there is one, and a school's own addresses are told from it", () => {
  const listening = { host: null, port: 3000, publicUrl: "https://maths.example.org" };
  expect(pupilOrigin(new Headers({ host: "10.0.0.2:3000" }), listening, {})).toBe(listening.publicUrl);
  const inside = ["localhost", "10.0.0.2", "172.20.1.1", "100.64.0.1", "maths", "maths.local", "[fd00::1]", "[::1]"];
  const outside = ["maths.example.org", "10.example.org", "203.0.113.9", "172.32.0.1", "[2001:db8::1]"];
  expect([...inside, ...outside].filter((host) => worksOnlyInside(`http://${host}:3000`))).toEqual(inside);
});
