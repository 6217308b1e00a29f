import type { BenchFlags } from "@/bench/main";
import { hardware, percentile, printTable, threeFigures } from "@/bench/measure";
import { chooseDeal } from "@/lib/learning/deals/choose";
import { readFocus } from "@/lib/learning/focus";
import { newLearner } from "@/lib/learning/learner";
import { LEVELS, TARGET_CAPS } from "@/lib/learning/levels";
import { SKILLS } from "@/lib/learning/skills";
import { randomFrom, seedFromNumber, type Random } from "@/lib/maths/random";
import { OPERATION_SETS } from "@/tests/support/operation-sets";
import { newPupil, STRENGTHS, type Played, type Strength } from "./pupil";
import { chosenDeals, dealsToMeetWeakFacts, MOST_DEALS, randomDeals, take } from "./runs";
import { timeChoice, type Timing } from "./timing";

const PUPILS_FOR_SUCCESS = 60;
const PUPILS_FOR_FACTS = 15;
const SETTLING_DEALS = 20;
const COUNTED_DEALS = 20;
const AWKWARD_CHOICES = 2000;

const mean = (values: number[]): number => threeFigures(values.reduce((sum, each) => sum + each, 0) / values.length);
const madeIn = (deals: Played[]): number => mean(deals.map(({ target }) => Number(target.outcome === "made")));

interface Measured {
  /** Shares of deals: made unaided when chosen, made unaided when random, and planted. */
  success: number;
  baseline: number;
  planted: number;
  /** For each pupil, the deals taken to meet their weak facts. */
  deals: number[];
  baselineDeals: number[];
}

function measure(strength: Strength, times: Timing[]): Measured {
  const random = randomFrom(seedFromNumber(Object.keys(STRENGTHS).indexOf(strength)));
  const pupils = Array.from({ length: PUPILS_FOR_SUCCESS }, () => newPupil(strength, random));
  const chosen = pupils.flatMap((pupil) =>
    take(chosenDeals(pupil, random, times), SETTLING_DEALS + COUNTED_DEALS).slice(SETTLING_DEALS),
  );
  const few = pupils.slice(0, PUPILS_FOR_FACTS);
  return {
    success: madeIn(chosen),
    baseline: madeIn(pupils.flatMap((pupil) => take(randomDeals(pupil, random), COUNTED_DEALS))),
    planted: mean(chosen.map(({ target }) => Number(target.planted !== undefined))),
    deals: few.map((pupil) => dealsToMeetWeakFacts(pupil, chosenDeals(pupil, random, times))),
    baselineDeals: few.map((pupil) => dealsToMeetWeakFacts(pupil, randomDeals(pupil, random))),
  };
}

/** Any rating with any level, operations, cap and focus, including those that leave nothing to find. */
function timeAwkwardChoice(random: Random, times: Timing[]): void {
  const recent = [11, 12].map((target) => ({ made: true, target, planted: null }));
  const learner = { ...newLearner(), rating: random.int(0, 100), recent };
  const profile = {
    level: random.pick(LEVELS),
    operations: random.chance(0.5) ? null : random.pick(OPERATION_SETS),
    targetCap: random.chance(0.5) ? null : random.pick(TARGET_CAPS),
  };
  const focus = readFocus(random.pick([null, "x6,x7,x8", "x12", ...SKILLS]));
  timeChoice((chance) => chooseDeal(learner, profile, focus, chance), random, times);
}

function timesRow(name: string, timings: Timing[]): (string | number)[] {
  const [first, repeated] = [timings.map(({ ms }) => ms), timings.map(({ repeatedMs }) => repeatedMs)];
  const figures = [...[50, 99, 100].map((percent) => percentile(first, percent)), percentile(repeated, 100)];
  return [name, timings.length, ...figures.map(threeFigures)];
}

export function run({ json }: BenchFlags): void {
  console.log(`Simulated pupils, who are no evidence about children. ${hardware()}\n`);
  const times: Timing[] = [];
  const results = { low: measure("low", times), middle: measure("middle", times), high: measure("high", times) };
  const rows = Object.entries(results);

  printTable([
    [
      `Made unaided in the ${COUNTED_DEALS} deals after ${SETTLING_DEALS}`,
      "chosen",
      "off 75 to 80%",
      "random",
      "planted",
    ],
    ...rows.map(([name, { success, baseline, planted }]) => {
      return [name, success, Math.max(0, 0.75 - success, success - 0.8), baseline, planted];
    }),
  ]);

  const all = (key: "deals" | "baselineDeals"): number[] => rows.flatMap(([, result]) => result[key]);
  const weakFacts = { deals: mean(all("deals")), baselineDeals: mean(all("baselineDeals")) };
  const factsRow = (name: string, deals: number[], baseline: number[]): (string | number)[] => [
    ...[name, mean(deals), mean(baseline), threeFigures(mean(deals) / mean(baseline))],
    [deals, baseline].map((runs) => runs.filter((count) => count === MOST_DEALS).length).join(" and "),
  ];
  printTable([
    ["Mean deals to meet each weak fact 3 times", "chosen", "random", "ratio", `stopped at ${MOST_DEALS}`],
    ...rows.map(([name, { deals, baselineDeals }]) => factsRow(name, deals, baselineDeals)),
    factsRow("all", all("deals"), all("baselineDeals")),
  ]);

  const random = randomFrom(seedFromNumber(3));
  const awkward: Timing[] = [];
  for (let count = 0; count < AWKWARD_CHOICES; count++) timeAwkwardChoice(random, awkward);
  printTable([
    ["Choosing a deal, ms", "deals", "median", "p99", "worst", "worst when repeated"],
    timesRow("for the pupils above", times),
    timesRow("any rating, profile and focus", awkward),
  ]);

  const success = { low: results.low.success, middle: results.middle.success, high: results.high.success };
  if (json) console.log(JSON.stringify({ success, weakFacts }));
}
