import { z } from "zod";
import { OPERATORS } from "@/lib/maths/operators";

/** An exact number as text: "12", "-3" or "3/4". */
const exact = z.string();

/** Counts the targets that a seat has faced in its match, which ties steps to their target. */
const deal = z.number().int();

/** A result that a pupil stated, such as 7 × 8 = 54. */
const step = z.object({
  kind: z.literal("step"),
  outcome: z.enum(["right", "wrong"]),
  helped: z.boolean(),
  firstTry: z.boolean(),
  deal,
  left: exact,
  operator: z.enum(OPERATORS),
  right: exact,
  answer: exact,
  /** How long the first try took. Only the warm-up times a fact, and only the teacher sees it. */
  answerMs: z.number().int().optional(),
});

/** A Get It! target that a pupil faced. `helped` as an outcome is "made with help". */
const target = z.object({
  kind: z.literal("target"),
  outcome: z.enum(["made", "helped", "missed", "unreached"]),
  helped: z.boolean(),
  deal,
  target: z.number().int(),
  cards: z.array(z.number().int()),
  /** The pupil's own solution, written with × ÷ −. */
  solution: z.string().nullable(),
  /** Whole expressions that they typed and that did not make the target. */
  wrongSolutions: z.array(z.string()),
  hints: z.number().int(),
  /** G24: the furthest step of an early learner's "Help me": 1 lit the cards, 2 counted together, 3 showed the way. */
  helpStep: z.number().int().optional(),
  /** G14: it was another player's target. */
  stolen: z.boolean(),
  /** G28: set when Practice chose the deal. Only such a target moves the pupil's rating. */
  difficulty: z.number().optional(),
  /** G28: the fact that all the deal's shortest solutions pass through. */
  planted: z.string().optional(),
});

/** The steps of help that were taken first. Only the early forms of the memory games have it, be it 0. */
const earlyHints = z.number().int().optional();

/** A Same Number Hunt formula. */
const call = z.object({
  kind: z.literal("call"),
  outcome: z.enum(["right", "wrong", "timedOut", "skipped"]),
  helped: z.boolean(),
  hints: earlyHints,
  target: z.number().int(),
  /** The tiles in the order called: each one's letter, and the number or operator under it. */
  tiles: z.array(z.object({ letter: z.string(), face: z.union([z.number().int(), z.enum(OPERATORS)]) })),
});

/** A Number Hunt flip. A miss is a slip if the wanted cap had been shown, and a guess if not. */
const flip = z.object({
  kind: z.literal("flip"),
  outcome: z.enum(["right", "slip", "guess"]),
  helped: z.boolean(),
  hints: earlyHints,
  wanted: z.number().int(),
  found: z.number().int(),
  /** Whether the wanted cap had been shown: a right flip without that was luck, not recall. */
  shownBefore: z.boolean(),
});

/** One piece of a pupil's work, as a game reports it. */
export const attemptSchema = z.discriminatedUnion("kind", [step, target, call, flip]);

export type Attempt = z.infer<typeof attemptSchema>;
export type StepAttempt = z.infer<typeof step>;
export type TargetAttempt = z.infer<typeof target>;
