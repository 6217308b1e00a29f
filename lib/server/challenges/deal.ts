import { z } from "zod";
import { LARGEST_NUMBER, MOST_CARDS } from "@/lib/maths/card-limits";
import { GOLD_TARGETS, NUMBER_CARDS, WHITE_TARGETS } from "@/lib/maths/decks";
import { cardsIn, type Expression } from "@/lib/maths/expression";
import { OPERATORS } from "@/lib/maths/operators";
import type { Random } from "@/lib/maths/random";
import { difficulty, ways } from "@/lib/maths/solver";
import { freshRandom } from "@/lib/server/fresh-seed";

/** The solver is asked for no more ways than this. */
const WAYS_COUNTED = 50;
/** Fewer would leave nothing to talk about. */
const FEWEST_WAYS = 4;

const cardSchema = z.number().int().min(1).max(LARGEST_NUMBER);

export const dealSchema = z.object({ cards: z.array(cardSchema).min(1).max(MOST_CARDS), target: cardSchema });

export type Deal = z.infer<typeof dealSchema>;

export const gradeSchema = z.enum(["veryEasy", "easy", "fairlyHard", "hard"]);

export type Grade = z.infer<typeof gradeSchema>;

/** `from` and `below` are the solver's difficulty, in the bands that the desk has words for. */
const GRADES: Record<Grade, { cards: number; targets: readonly number[]; from: number; below: number }> = {
  veryEasy: { cards: 5, targets: WHITE_TARGETS.filter((target) => target <= 30), from: 1, below: 25 },
  easy: { cards: 5, targets: WHITE_TARGETS, from: 25, below: 40 },
  fairlyHard: { cards: 5, targets: [...WHITE_TARGETS, ...GOLD_TARGETS], from: 40, below: 55 },
  hard: { cards: 6, targets: GOLD_TARGETS, from: 55, below: 75 },
};

/** A deal, and what the teacher is told of it. `made` is null if the solver finds no way. */
export interface Appraisal extends Deal {
  made: { difficulty: number; fewestCards: number; ways: number; orMore: boolean } | null;
}

/** Shortest first. */
export function waysOf({ cards, target }: Deal): Expression[] {
  return ways(cards, target, OPERATORS, WAYS_COUNTED);
}

export function appraise({ cards, target }: Deal): Appraisal {
  const found = waysOf({ cards, target });
  const [shortest] = found;
  const score = difficulty(cards, target);
  if (shortest === undefined || score === null) return { cards, target, made: null };
  const count = { ways: found.length, orMore: found.length === WAYS_COUNTED };
  return { cards, target, made: { difficulty: score, fewestCards: cardsIn(shortest).length, ...count } };
}

/** Deals from the game's own decks until a deal is of this grade and has several ways. */
export function drawDeal(grade: Grade, random: Random): Appraisal {
  const { cards: count, targets, from, below } = GRADES[grade];
  for (;;) {
    const cards = random.shuffle(NUMBER_CARDS).slice(0, count);
    const target = random.pick(targets);
    const score = cards.includes(target) ? null : difficulty(cards, target);
    if (score === null || score < from || score >= below) continue;
    const appraisal = appraise({ cards, target });
    if (appraisal.made && appraisal.made.ways >= FEWEST_WAYS) return appraisal;
  }
}

export function freshDeal(grade: Grade): Appraisal {
  return drawDeal(grade, freshRandom());
}
