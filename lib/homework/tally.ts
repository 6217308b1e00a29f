import { z } from "zod";
import { WARM_UP } from "@/lib/games/roles";
import { valueOf } from "@/lib/games/same-number-hunt/formulas";
import { mainWorkOf } from "@/lib/games/settings-for";
import type { Attempt } from "@/lib/learning/attempts";
import type { Day } from "@/lib/learning/calendar";
import { MINUTE_MS } from "@/lib/learning/durations";

const count = z.number().int();

/** What a pupil has earned on one homework. It knows no goal, so a changed goal needs nothing counted again. */
export const tallySchema = z.object({
  targets: count,
  games: count,
  /** A warm-up's facts that were right first time, and warm-ups that counted as a game. */
  facts: count,
  warmUps: count,
  msByDay: z.record(z.string(), count),
  /** Targets that were made with every hint, of which every second counted. */
  shown: count,
  /** Targets that were made and did not count. */
  guessed: count,
  /** Games that were played out and did not count. */
  emptyGames: count,
  /** The day on which a warm-up last ended. */
  warmedOn: z.string().nullable(),
  /** Of the match in hand: what counted and what did not. */
  match: z.object({ id: z.string(), game: z.string(), earned: count, wasted: count }),
  /** Of the target in hand: answers that were right first time, and wrong ones. */
  deal: z.object({ id: z.string(), right: count, wrong: count }),
  /** Time that is earned only once something counts on the same day. */
  pending: z.object({ day: z.string(), ms: count }),
  /** Rises with wrong answers and falls faster with right ones, so only a run of guesses keeps it high. */
  doubt: count,
});

export type Tally = z.infer<typeof tallySchema>;

/** An attempt, or with null the end of a match that was played out. */
export interface Piece {
  matchId: string;
  game: string;
  day: Day;
  practisedMs: number;
  attempt: Attempt | null;
}

export const EMPTY_TALLY: Tally = {
  ...{ targets: 0, games: 0, facts: 0, warmUps: 0, msByDay: {}, shown: 0, guessed: 0, emptyGames: 0, warmedOn: null },
  match: { id: "", game: "", earned: 0, wasted: 0 },
  deal: { id: "", right: 0, wrong: 0 },
  pending: { day: "", ms: 0 },
  doubt: 0,
};

/** G30: the second hint names the cards, and the third gives the step away. */
const HINTS_THAT_NARROW = 2;
const HINTS_THAT_TELL = 3;
/** With more wrong calls at one target, the right one was found by trying the tiles. */
const MOST_WRONG_CALLS = 3;
/** One thing that counts can bring in no more time than this, however long was spent before it. */
const MOST_PENDING_MS = 4 * MINUTE_MS;

const MOST_DOUBT = 16;
const TOO_MUCH_DOUBT = 8;
/** Doubt holds level when a third of sums are right, or two in five flips: both well above chance. */
const DOUBT = { wrongSum: 2, rightSum: -4, guessedTarget: 4, wildCall: 2, rightCall: -6, slip: 2, recalled: -3 };

/** A lucky flip or two is in any hunt. */
const FEWEST_RECALLED = 3;
/** A child who tries can forget most of a board, and hardly any call is right by chance. */
const CALLS_BEYOND_LUCK = 2;
/** Any other game counts when at least one thing in three did. */
const WASTED_FOR_EACH_EARNED = 2;

function doubt(tally: Tally, change: number): void {
  tally.doubt = Math.min(MOST_DOUBT, Math.max(0, tally.doubt + change));
}

function turnTo(tally: Tally, id: string): Tally["deal"] {
  if (tally.deal.id !== id) tally.deal = { id, right: 0, wrong: 0 };
  return tally.deal;
}

function isTrusted(tally: Tally, fair: boolean): boolean {
  return fair && tally.doubt < TOO_MUCH_DOUBT;
}

/** Closes one target, fact, call or flip, and answers whether it counted. */
function judge(tally: Tally, fair: boolean): boolean {
  const counts = isTrusted(tally, fair);
  const { day, ms } = tally.pending;
  if (counts) tally.msByDay[day] = (tally.msByDay[day] ?? 0) + ms;
  tally.match[counts ? "earned" : "wasted"]++;
  tally.pending.ms = 0;
  return counts;
}

function addStep(tally: Tally, step: Extract<Attempt, { kind: "step" }>): void {
  const deal = turnTo(tally, `deal ${step.deal}`);
  const right = step.outcome === "right";
  if (!right) deal.wrong++;
  if (!step.firstTry) return;
  if (right) deal.right++;
  doubt(tally, right ? DOUBT.rightSum : DOUBT.wrongSum);
  // A step on the way to a target is judged with the target.
  if (mainWorkOf(tally.match.game) !== "step") return;
  if (!right) tally.match.wasted++;
  else if (judge(tally, true) && tally.match.game === WARM_UP) tally.facts++;
}

function addTarget(tally: Tally, target: Extract<Attempt, { kind: "target" }>): void {
  if (target.outcome === "missed") tally.match.wasted++;
  if (target.outcome === "missed" || target.outcome === "unreached") return;
  const deal = turnTo(tally, `deal ${target.deal}`);
  // One slip is forgiven for each step. Being told which cards leaves so little to choose that it uses one up.
  const slips = deal.wrong + target.wrongSolutions.length + Number(target.hints >= HINTS_THAT_NARROW);
  const fair = slips <= Math.max(1, deal.right);
  // A typed solution has no steps to have lowered the doubt.
  doubt(tally, !fair ? DOUBT.guessedTarget : deal.right === 0 ? DOUBT.rightSum : 0);
  // A child who needs every hint is still working, and must be able to finish: two such targets count as one.
  if (target.hints >= HINTS_THAT_TELL && isTrusted(tally, fair) && ++tally.shown % 2 === 1) return;
  tally[judge(tally, fair) ? "targets" : "guessed"]++;
}

function addCall(tally: Tally, { outcome, target, tiles }: Extract<Attempt, { kind: "call" }>): void {
  const deal = turnTo(tally, `target ${target}`);
  if (outcome === "right") {
    doubt(tally, DOUBT.rightCall);
    tally[judge(tally, deal.wrong <= MOST_WRONG_CALLS) ? "targets" : "guessed"]++;
    return;
  }
  // A target is wasted once, however many tries it takes.
  if (deal.wrong++ === 0) tally.match.wasted++;
  // Five in six random calls are no formula at all. A formula that misses is a child half remembering.
  if (outcome === "wrong" && valueOf(tiles.map(({ face }) => face)) === "notFormula") doubt(tally, DOUBT.wildCall);
}

function addFlip(tally: Tally, { outcome, shownBefore }: Extract<Attempt, { kind: "flip" }>): void {
  if (!shownBefore) return;
  doubt(tally, outcome === "right" ? DOUBT.recalled : DOUBT.slip);
  if (outcome === "right") judge(tally, true);
  else tally.match.wasted++;
}

/** N22, S14: a miss costs an early learner nothing, and all that they find counts, helped or not. */
function addEarlyFind(tally: Tally, { kind, outcome }: Attempt): void {
  if (outcome !== "right") return;
  tally.doubt = 0;
  judge(tally, true);
  if (kind === "call") tally.targets++;
}

function isFairGame({ game, earned, wasted }: Tally["match"]): boolean {
  const work = mainWorkOf(game);
  if (work === "flip") return earned >= FEWEST_RECALLED && earned >= wasted;
  if (work === "call" && earned >= CALLS_BEYOND_LUCK) return true;
  return earned > 0 && wasted <= WASTED_FOR_EACH_EARNED * earned;
}

function endMatch(tally: Tally, day: Day): void {
  const warmUp = tally.match.game === WARM_UP;
  if (isFairGame(tally.match)) tally[warmUp ? "warmUps" : "games"]++;
  else if (!warmUp) tally.emptyGames++;
  if (warmUp) tally.warmedOn = day;
}

/** In Same Number Hunt a skip is no giving up: it is the right move when the tiles are forgotten. */
function isGivingUp({ outcome }: Attempt): boolean {
  return outcome === "missed" || outcome === "unreached";
}

function add(tally: Tally, { matchId, game, day, practisedMs, attempt }: Piece): void {
  if (tally.match.game !== game) tally.doubt = 0;
  if (tally.match.id !== matchId) {
    tally.match = { id: matchId, game, earned: 0, wasted: 0 };
    turnTo(tally, "");
  }
  if (attempt === null) return endMatch(tally, day);
  if (tally.pending.day !== day) tally.pending = { day, ms: 0 };
  if (!isGivingUp(attempt)) tally.pending.ms = Math.min(MOST_PENDING_MS, tally.pending.ms + Math.round(practisedMs));
  if (attempt.kind === "step") addStep(tally, attempt);
  else if (attempt.kind === "target") addTarget(tally, attempt);
  else if (attempt.hints !== undefined) addEarlyFind(tally, attempt);
  else if (attempt.kind === "call") addCall(tally, attempt);
  else addFlip(tally, attempt);
}

/** The one function that decides what counts. Work may be given all at once or a move at a time. */
export function tallyOf(pieces: readonly Piece[], before: Tally = EMPTY_TALLY): Tally {
  const tally = structuredClone(before);
  for (const piece of pieces) add(tally, piece);
  return tally;
}
