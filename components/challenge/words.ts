import { cardCountWords, difficultyWords, noSolutionWords } from "@/components/maths/solver-words";
import { countOf } from "@/components/people/words";
import type { Appraisal, Grade } from "@/lib/server/challenges/deal";

export const GRADE_NAMES: Record<Grade, string> = {
  veryEasy: "Very easy",
  easy: "Easy",
  fairlyHard: "Fairly hard",
  hard: "Hard",
};

export function appraisalWords({ target, made }: Appraisal): string {
  if (!made) return `${noSolutionWords(target)} Change a card, or add one.`;
  const ways = made.orMore ? `${made.ways} ways or more` : countOf(made.ways, "way");
  const shortest = `${made.ways === 1 ? "It" : "The shortest"} takes ${cardCountWords(made.fewestCards)}`;
  return `${target} can be made in ${ways}. ${shortest}. ${difficultyWords(made.difficulty)} to find.`;
}

/** @public */
export function waysWords(count: number): string {
  return countOf(count, "way");
}
