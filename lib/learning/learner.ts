import { z } from "zod";
import type { Attempt, TargetAttempt } from "./attempts";
import type { Day } from "./calendar";
import { afterTry, FACT_STATUSES, type FactRecord } from "./fact-status";
import { factOf, sumOfStep, type FactId } from "./facts";
import { unaidedFirstTry } from "./first-try";
import { readFocus } from "./focus";
import type { Level } from "./levels";
import { ratingAfter, STARTING_RATINGS } from "./rating";

const RECENT_KEPT = 10;

export const recentSchema = z.array(
  z.object({ made: z.boolean(), target: z.number(), planted: z.string().nullable() }),
);

/** How a pupil stands with the deals that Practice chose for them. */
export interface Standing {
  /** Null until their first deal: see `ratingOf`. */
  rating: number | null;
  deals: number;
  /** The last ten, oldest first. `made` is without help. */
  recent: z.infer<typeof recentSchema>;
}

/** All that a game may know of a pupil in order to adapt. It is plain JSON and holds no name. */
export interface Learner extends Standing {
  /** In the class's time zone. Games have no calendar of their own. */
  today: Day;
  facts: Record<FactId, FactRecord>;
}

/** For a game that keeps a guest's learner in its state. */
export const learnerSchema: z.ZodType<Learner> = z.object({
  rating: z.number().nullable(),
  deals: z.number().int(),
  recent: recentSchema,
  today: z.string(),
  facts: z.record(
    z.string(),
    z.object({ status: z.enum(FACT_STATUSES), tries: z.array(z.object({ day: z.string(), right: z.boolean() })) }),
  ),
});

/** The game setting that holds a focus. */
export const focusSettingSchema = z
  .string()
  .max(200)
  .refine((text) => readFocus(text) !== null, "Choose times tables from 2 to 12, or skills")
  .nullable();

/** Someone of whom nothing is known. A guest's day never turns, so any will do. */
export function newLearner(today: Day = "2000-01-01"): Learner {
  return { rating: null, deals: 0, recent: [], today, facts: {} };
}

export function ratingOf({ rating }: Pick<Standing, "rating">, level: Level): number {
  return rating ?? STARTING_RATINGS[level];
}

/** The fact that an attempt colours: only an unaided first try at a step within the tables does. */
export function factTried(attempt: Attempt): { fact: FactId; right: boolean } | null {
  const step = unaidedFirstTry(attempt);
  const fact = step && factOf(sumOfStep(step));
  return fact && { fact: fact.id, right: attempt.outcome === "right" };
}

type RatedDeal = TargetAttempt & { difficulty: number };

/** Only Practice rates: in a race, a target is also lost to a quicker player. */
export function isRated(attempt: Attempt): attempt is RatedDeal {
  return attempt.kind === "target" && attempt.difficulty !== undefined && attempt.outcome !== "unreached";
}

export function standingAfter(standing: Standing, deal: RatedDeal, level: Level): Standing & { rating: number } {
  const made = deal.outcome === "made";
  return {
    rating: ratingAfter(ratingOf(standing, level), standing.deals, deal.difficulty, made),
    deals: standing.deals + 1,
    recent: [...standing.recent, { made, target: deal.target, planted: deal.planted ?? null }].slice(-RECENT_KEPT),
  };
}

/** The learner as they will be once these attempts are stored. A game needs that to deal within the same move. */
export function learn(learner: Learner, attempts: readonly Attempt[], level: Level): Learner {
  return attempts.reduce((before, attempt): Learner => {
    if (isRated(attempt)) return { ...before, ...standingAfter(before, attempt, level) };
    const tried = factTried(attempt);
    if (!tried) return before;
    const record = afterTry(before.facts[tried.fact], { day: before.today, right: tried.right });
    return { ...before, facts: { ...before.facts, [tried.fact]: record } };
  }, learner);
}
