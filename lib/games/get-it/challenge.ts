import { operationsOf } from "@/lib/learning/profile";
import { OPERATORS, type Operator } from "@/lib/maths/operators";
import { canMake, ways } from "@/lib/maths/solver";
import { wayOf } from "@/lib/maths/way";
import type { Seat } from "../seat";
import { MOST_WAYS } from "./limits";
import { readDeal } from "./settings";
import { nextId, type Draft, type Player, type State } from "./state";
import { giveTarget, newTarget, recordTarget } from "./targets";
import type { FoundWay } from "./view-types";
import { valuesOf, type Facing } from "./work/facing";
import type { Solved } from "./work/judging";
import { clearSteps } from "./work/workspace";

/** G29: the different ways that a match's pupil has found, oldest first. Other variants have none. */
export function challengeWays({ challenge }: State): FoundWay[] {
  return challenge?.ways ?? [];
}

/** G29, G32: everyone has the same target, so a narrowed pupil is lent the plainest signs that reach it. */
function operationsToReach(seat: Seat, cards: number[], target: number): Operator[] {
  const own = operationsOf(seat);
  const lacking = OPERATORS.filter((operator) => !own.includes(operator));
  const loans = lacking.reduce<Operator[][]>((sets, next) => [...sets, ...sets.map((set) => [...set, next])], [[]]);
  const choices = loans.map((loan) =>
    OPERATORS.filter((operator) => own.includes(operator) || loan.includes(operator)),
  );
  return choices.find((operations) => canMake(cards, target, operations)) ?? [...OPERATORS];
}

function hasFoundAll(state: State, target: number, operations: Operator[]): boolean {
  const found = challengeWays(state).map(({ key }) => key);
  const known = ways(valuesOf(state.centre.cards), target, operations, found.length + 1);
  return found.length > 0 && known.every((way) => found.includes(wayOf(way)));
}

/** Also after a change of level, which keeps the deal and the ways found. */
export function fitChallenge(state: State, { seat, facing }: Player): void {
  if (!facing) return;
  const operations = operationsToReach(seat, valuesOf(state.centre.cards), facing.target.value);
  const foundAll = hasFoundAll(state, facing.target.value, operations);
  state.challenge = { operations, ways: challengeWays(state), foundAll };
}

export function dealChallenge({ state }: Draft, player: Player): void {
  const { deal, target } = state.settings;
  const cards = readDeal(deal ?? "");
  if (!cards || target === null) throw new RangeError("A class challenge needs its cards and its target");
  state.centre.cards = cards.map((value) => ({ id: `c${nextId(state)}`, value }));
  giveTarget(player, newTarget(state, player, target), "own");
  fitChallenge(state, player);
}

/**
 * G29: takes a right solution, and says whether its way is new. Only the first makes the target, and the sums already
 * stated stay tried, so that going round again adds to neither "targets made" nor "right first time".
 */
export function takeWay(draft: Draft, player: Player, facing: Facing, solved: Solved): boolean {
  const { state, now, wall } = draft;
  const { workspace } = player;
  const { solution, steps, expression } = solved;
  const found = challengeWays(state);
  const key = wayOf(expression);
  const same = found.find((way) => way.key === key);
  clearSteps(workspace);
  state.round += 1;
  if (same || found.length >= MOST_WAYS) {
    workspace.answers += 1;
    workspace.feedback = same ? { kind: "sameWay", way: found.indexOf(same) + 1 } : { kind: "enoughWays" };
    return false;
  }
  if (found.length === 0) {
    recordTarget(draft, player, facing, { kind: "made", solution });
    player.wins.push(facing.target.value);
  }
  found.push({ key, solution, steps, at: now, ...(wall !== undefined && { wall }), helped: facing.hints > 0 });
  facing.hints = 0;
  fitChallenge(state, player);
  return true;
}

/** A target that was made has had its attempt already. */
export function closeChallenge(draft: Draft, player: Player): void {
  if (player.facing && player.wins.length === 0) recordTarget(draft, player, player.facing, { kind: "dropped" });
  player.facing = null;
}
