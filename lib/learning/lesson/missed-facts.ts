import type { Attempt } from "../attempts";
import { factOf, sumOfStep, type FactId, type Sum } from "../facts";
import { unaidedFirstTry } from "../first-try";

const MOST_FACTS = 3;

export interface PupilsAttempt {
  pupilId: string;
  paired: boolean;
  attempt: Attempt;
}

export interface MissedFact {
  /** The way round in which it was missed most. */
  sum: Sum;
  tries: number;
  misses: number;
  pupilIds: string[];
  /** Each wrong answer with the sum as it was asked, commonest first. */
  answers: { sum: Sum; answer: string; times: number }[];
}

/** The facts missed most, counting the same tries as right first time does. */
export function mostMissed(work: readonly PupilsAttempt[]): MissedFact[] {
  const facts = new Map<FactId, MissedFact>();
  for (const { pupilId, paired, attempt } of work) {
    const step = unaidedFirstTry(attempt);
    if (!step || paired) continue;
    const sum = sumOfStep(step);
    const fact = factOf(sum);
    if (!fact) continue;
    const missed = facts.get(fact.id) ?? { sum, tries: 0, misses: 0, pupilIds: [], answers: [] };
    facts.set(fact.id, missed);
    missed.tries++;
    if (step.outcome === "right") continue;
    missed.misses++;
    if (!missed.pupilIds.includes(pupilId)) missed.pupilIds.push(pupilId);
    const same = missed.answers.find((given) => given.answer === step.answer && given.sum.right === sum.right);
    if (same) same.times++;
    else missed.answers.push({ sum, answer: step.answer, times: 1 });
  }
  return [...facts.values()]
    .filter(({ misses }) => misses > 0)
    .sort((a, b) => b.misses - a.misses || b.pupilIds.length - a.pupilIds.length || a.tries - b.tries)
    .slice(0, MOST_FACTS)
    .map((fact) => {
      const answers = fact.answers.toSorted((a, b) => b.times - a.times);
      return { ...fact, answers, sum: answers[0]?.sum ?? fact.sum };
    });
}
