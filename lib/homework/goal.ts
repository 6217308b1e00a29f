import type { GameId } from "@/lib/games/list";
import { WARM_UP } from "@/lib/games/roles";
import { gameOf, mainWorkOf } from "@/lib/games/settings-for";
import type { Day } from "@/lib/learning/calendar";
import { MINUTE_MS } from "@/lib/learning/durations";
import type { GoalKind } from "./limits";
import type { Tally } from "./tally";

/** So many targets, so many games, or so many minutes on each of so many days. */
export interface Goal {
  kind: GoalKind;
  count: number;
  /** 1 unless the goal is minutes. */
  days: number;
}

export interface GoalProgress {
  /** Targets or games so far, or today's whole minutes. Never more than the goal asks for. */
  count: number;
  /** The days on which the minutes were reached. */
  days: number;
  /** How much of the whole goal is done, from 0 to 1. */
  share: number;
  met: boolean;
}

/** Flips and lone sums reach no target. Where the warm-up is the homework, its facts stand in for them. */
export function goalKindsOf(game: GameId): GoalKind[] {
  const hasTargets = game === WARM_UP || ["target", "call"].includes(mainWorkOf(game));
  return hasTargets ? ["targets", "games", "minutes"] : ["games", "minutes"];
}

const USUAL_COUNTS: Record<GoalKind, number> = { targets: 15, games: 3, minutes: 10 };

/** The goal that the form offers. */
export function usualCount(game: GameId, kind: GoalKind): number {
  return { ...USUAL_COUNTS, ...gameOf(game).about.homework?.usual }[kind];
}

/** An opening warm-up earns minutes only. */
export function progressToward(goal: Goal, game: GameId, tally: Tally, today: Day): GoalProgress {
  if (goal.kind !== "minutes") {
    const earned = game === WARM_UP ? { targets: tally.facts, games: tally.warmUps } : tally;
    const count = Math.min(goal.count, earned[goal.kind]);
    return { count, days: 0, share: count / goal.count, met: count === goal.count };
  }
  const minutesOf = (ms: number): number => Math.min(goal.count, Math.floor(ms / MINUTE_MS));
  const best = Object.values(tally.msByDay)
    .map(minutesOf)
    .sort((a, b) => b - a)
    .slice(0, goal.days);
  const days = best.filter((minutes) => minutes === goal.count).length;
  const share = best.reduce((sum, minutes) => sum + minutes, 0) / (goal.count * goal.days);
  return { count: minutesOf(tally.msByDay[today] ?? 0), days, share, met: days === goal.days };
}

/** @public */
export { isDoneForToday } from "./status";
