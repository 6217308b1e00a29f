import { z } from "zod";
import { dealFor } from "@/lib/games/get-it-early/deal";
import { FACES, TARGETS, waysToMake } from "@/lib/games/same-number-hunt/formulas";
import { EARLY_STARS, letterOf, type Face } from "@/lib/games/same-number-hunt/board";
import { earlyDeal } from "@/lib/games/same-number-hunt/early";
import { settingsSchema as boardSettings } from "@/lib/games/same-number-hunt/settings";
import { gameAt, settingsFor } from "@/lib/games/settings-for";
import { chooseSums } from "@/lib/games/warm-up/questions";
import { chooseDeal } from "@/lib/learning/deals/choose";
import type { Deal } from "@/lib/learning/deals/search";
import { sumSchema } from "@/lib/learning/fact-help";
import { resultOf } from "@/lib/learning/facts";
import { readFocus, type Focus } from "@/lib/learning/focus";
import type { Learner } from "@/lib/learning/learner";
import { operationsOf, type Profile } from "@/lib/learning/profile";
import { writeExpression } from "@/lib/maths/expression";
import { OPERATORS, SIGNS, type Operator } from "@/lib/maths/operators";
import type { Random } from "@/lib/maths/random";
import { shortestSolution } from "@/lib/maths/solver";
import { taskFor } from "./focus-reach";
import type { Task } from "./task";

const whole = z.number().int();
const operator = z.enum(OPERATORS);
const puzzle = z.object({ cards: z.array(whole), target: whole, answer: z.string() });

/** One pupil's page, with its answers. */
export const sheetSchema = z.object({
  /** The warm-up, or all of a sheet of facts. */
  sums: z.array(sumSchema),
  work: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal(["puzzles", "early"]), operations: z.array(operator), puzzles: z.array(puzzle) }),
    z.object({
      kind: z.literal("board"),
      faces: z.array(z.union([whole, operator])),
      targets: z.array(z.object({ target: whole, answer: z.string() })),
    }),
    z.object({ kind: z.literal("stars"), stars: z.array(z.array(whole)) }),
    z.object({ kind: z.literal("facts") }),
  ]),
});

export type Sheet = z.infer<typeof sheetSchema>;
type Puzzle = z.infer<typeof puzzle>;

// As much as fits one side of Letter with room to work.
const PUZZLES = 8;
const EARLY_PUZZLES = 6;
const WARM_UP_SUMS = 12;
const EARLY_WARM_UP_SUMS = 8;
const FACT_SUMS = 40;
const EARLY_FACT_SUMS = 20;
const BOARD_TARGETS = 8;
const STARS = 3;

/** A narrow focus may have fewer targets than a page has puzzles. */
const TRIES_FOR_NEW_TARGET = 5;

function solved(cards: number[], target: number, operations: readonly Operator[]): Puzzle {
  const way = shortestSolution(cards, target, operations);
  if (way === null) throw new Error("A sheet was dealt a target that its cards cannot make");
  return { cards, target, answer: writeExpression(way) };
}

/** Dealt as Practice would to a pupil who made each one, so that every third is planted and none is repeated. */
function puzzles(count: number, learner: Learner, profile: Profile, focus: Focus | null, random: Random): Puzzle[] {
  const recent: Learner["recent"] = [];
  return Array.from({ length: count }, () => {
    const choose = (): Deal => chooseDeal({ ...learner, recent }, profile, focus, random);
    const isRepeat = ({ target }: Deal): boolean => recent.some((earlier) => earlier.target === target);
    let deal = choose();
    for (let tries = 1; tries < TRIES_FOR_NEW_TARGET && isRepeat(deal); tries++) deal = choose();
    const { cards, target, planted } = deal;
    recent.push({ made: true, target, planted });
    return solved(cards, target, operationsOf(profile));
  });
}

function earlyPuzzles(count: number, profile: Profile, random: Random): Puzzle[] {
  const recent: number[] = [];
  return Array.from({ length: count }, () => {
    const { cards, waiting, target, operations } = dealFor(profile, recent, random);
    recent.push(target);
    return solved([...cards, ...waiting], target, operations);
  });
}

function answered(faces: Face[], wanted: number[], random: Random): Sheet["work"] {
  const targets = wanted.map((target) => {
    const [left, sign, right] = random.pick(waysToMake(target, faces));
    const letters = [left, sign, right].map((face) => letterOf(faces.indexOf(face))).join(" ");
    return { target, answer: `${letters} (${left} ${SIGNS[sign]} ${right})` };
  });
  return { kind: "board", faces, targets };
}

/** The targets are the results of facts that the pupil needs, as far as the tiles can make them. */
function board(needed: number[], random: Random): Sheet["work"] {
  const faces = random.shuffle(FACES);
  const wanted = [...needed.filter((target) => TARGETS.includes(target)), ...random.shuffle(TARGETS)];
  return answered(faces, [...new Set(wanted)].slice(0, BOARD_TARGETS), random);
}

/** S14 */
function smallBoard({ game, options }: Task, profile: Profile, random: Random): Sheet["work"] {
  const settings = boardSettings.parse(settingsFor(game, "early", "session", options));
  const { board: faces, deck } = earlyDeal(settings, [profile], random);
  return answered(faces, deck.slice(0, EARLY_STARS), random);
}

/** A page of this task for this pupil. `profile` is already at the level that the task sets. */
export function sheetFor(task: Task, profile: Profile, learner: Learner, random: Random): Sheet {
  const focus = readFocus(taskFor(task, profile).focus);
  const early = profile.level === "early";
  const choose = (count: number): Sheet["sums"] => chooseSums(learner, profile, focus, count, random);
  const game = gameAt(task.game, profile.level);
  const sums = task.warmUp ? choose(early ? EARLY_WARM_UP_SUMS : WARM_UP_SUMS) : [];
  const upTo = (most: number): number => (task.goal.kind === "targets" ? Math.min(most, task.goal.count) : most);
  const operations = [...operationsOf(game === "get-it-early" ? { ...profile, level: "early" } : profile)];
  switch (game) {
    case "get-it":
      return {
        sums,
        work: { kind: "puzzles", operations, puzzles: puzzles(upTo(PUZZLES), learner, profile, focus, random) },
      };
    case "get-it-early":
      return { sums, work: { kind: "early", operations, puzzles: earlyPuzzles(upTo(EARLY_PUZZLES), profile, random) } };
    case "same-number-hunt":
      return { sums, work: early ? smallBoard(task, profile, random) : board(choose(FACT_SUMS).map(resultOf), random) };
    case "number-hunt": {
      const length = Number(settingsFor(game, profile.level, "session", task.options)[early ? "earlyCaps" : "caps"]);
      const numbers = Array.from({ length }, (_, index) => index + 1);
      return { sums, work: { kind: "stars", stars: Array.from({ length: STARS }, () => random.shuffle(numbers)) } };
    }
    // The warm-up, and any game that has no page of its own.
    default:
      return { sums: choose(early ? EARLY_FACT_SUMS : FACT_SUMS), work: { kind: "facts" } };
  }
}
