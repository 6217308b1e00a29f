import type { Attempt } from "@/lib/learning/attempts";
import { FACTS, resultOf, sumsOf, type Sum } from "@/lib/learning/facts";
import { hardnessOf } from "@/lib/learning/needs";
import { SIGNS } from "@/lib/maths/operators";
import type { Random } from "@/lib/maths/random";
import { flip } from "@/tests/support/attempts";

export interface Sitting {
  game: string;
  mode: string;
  attempts: Attempt[];
}

/** Three sums from anywhere in the tables, and their target. `weakness` is the chance of missing the hardest fact. */
function targetWork(deal: number, weakness: number, random: Random): Attempt[] {
  const draw = (fact = random.pick(FACTS)): Sum & { hardness: number } => {
    return { ...random.pick(sumsOf(fact)), hardness: hardnessOf(fact) };
  };
  const last = draw();
  const sums = [draw(), draw(), last];
  const steps = sums.map((sum): Attempt => {
    const isWrong = random.chance(0.03 + weakness * sum.hardness);
    const answer = resultOf(sum) + (isWrong ? random.pick([1, 2, 3, 4, 6, 10, sum.right]) : 0);
    const asked = { left: String(sum.left), operator: sum.operator, right: String(sum.right), answer: String(answer) };
    return { kind: "step", outcome: isWrong ? "wrong" : "right", helped: false, firstTry: true, deal, ...asked };
  });
  const made = random.chance(0.78);
  const solution = made ? `${last.left} ${SIGNS[last.operator]} ${last.right}` : null;
  const dealt = { target: resultOf(last), cards: sums.flatMap(({ left, right }) => [left, right]), difficulty: 30 };
  const work = { solution, wrongSolutions: [], hints: 0, stolen: false, helped: false };
  return [...steps, { kind: "target", outcome: made ? "made" : "missed", deal, ...dealt, ...work }];
}

/** One pupil's day, of 40 attempts: a lesson, homework and a memory game, each of which has its own roll-ups. */
export function dayOfWork(weakness: number, random: Random): Sitting[] {
  const targets = (count: number): Attempt[] =>
    Array.from({ length: count }, (_, deal) => targetWork(deal, weakness, random)).flat();
  return [
    { game: "get-it", mode: "live", attempts: targets(5) },
    {
      game: "number-hunt",
      mode: "free",
      attempts: Array.from({ length: 8 }, () => flip(random.chance(0.7) ? "right" : "slip")),
    },
    { game: "get-it", mode: "homework", attempts: targets(3) },
  ];
}
