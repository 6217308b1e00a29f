import { isAdditive, isInverse, sumsOf, type Fact, type Sum } from "@/lib/learning/facts";
import type { Focus } from "@/lib/learning/focus";
import type { Learner } from "@/lib/learning/learner";
import type { Level } from "@/lib/learning/levels";
import { factsWithin, hardnessOf, needOf, NEEDS, weightedOrder } from "@/lib/learning/needs";
import { operationsOf, type Profile } from "@/lib/learning/profile";
import type { Random } from "@/lib/maths/random";

/** An early learner's round is five stars, as in their other games. */
export const USUAL_QUESTIONS: Record<Level, number> = { early: 5, white: 12, gold: 12 };

/** The hardness about which new facts are drawn, until a pupil's own answers say more. */
const USUAL_HARDNESS: Record<Level, number> = { early: 0.15, white: 0.4, gold: 0.8 };

/** A warm-up of nothing but tricky facts would be a cold start. */
const MOST_TRICKY = 0.5;
/** Kept for facts that are not met, or a long queue of due ones would hide them for ever. */
const FEWEST_NEW = 0.25;

function factsFor(profile: Profile, focus: Focus | null): Fact[] {
  const operations = operationsOf(profile);
  // An early learner's sums keep to what their deck can reach: one ten frame at first, then two.
  const small = profile.deckStage === 10 && !focus ? 10 : 20;
  const largest = Math.min(profile.level === "early" ? small : Infinity, profile.targetCap ?? Infinity);
  const focused = factsWithin(operations, largest, focus);
  return focused.length > 0 || !focus ? focused : factsFor(profile, null);
}

function likelihood(fact: Fact, level: Level): number {
  const nearLevel = Math.exp(-4 * Math.abs(hardnessOf(fact) - USUAL_HARDNESS[level]));
  return nearLevel * (isInverse(fact.operator) ? 0.5 : 1) * (level === "gold" && isAdditive(fact.operator) ? 0.3 : 1);
}

/** The sums of a warm-up, due facts first. A fact is asked twice only when there are too few to go round. */
export function chooseSums(
  learner: Learner,
  profile: Profile,
  focus: Focus | null,
  count: number,
  random: Random,
): Sum[] {
  const facts = weightedOrder(factsFor(profile, focus), (fact) => likelihood(fact, profile.level), random);
  const [tricky = [], shaky = [], due = [], notMet = [], rest = []] = NEEDS.map((need) =>
    facts.filter((fact) => needOf(learner, fact) === need),
  );
  const roomForDue = count - Math.min(notMet.length, Math.floor(count * FEWEST_NEW));
  const pressing = [...tricky.slice(0, Math.ceil(count * MOST_TRICKY)), ...shaky, ...due].slice(0, roomForDue);
  const inOrder = [...new Set([...pressing, ...notMet, ...rest, ...facts])];
  return Array.from({ length: count }, (_, place) => random.pick(sumsOf(inOrder[place % inOrder.length] as Fact)));
}
