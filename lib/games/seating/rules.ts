import type { Level } from "@/lib/learning/levels";

export const SEATINGS = ["like", "mixed", "random"] as const;
export type Seating = (typeof SEATINGS)[number];

export interface Sitter {
  id: string;
  level: Level;
  /** How often a bot has had to make up their numbers. */
  botGames: number;
  /** Those who have the same party sit together: a saved group, or a table that has just finished. */
  party: { name: string; chosen: boolean } | null;
}

export interface SeatingRules {
  by: Seating;
  /** What the game allows, and between them the size to aim for. */
  min: number;
  size: number;
  max: number;
  apart: readonly (readonly [string, string])[];
}

export function maySit({ apart }: Pick<SeatingRules, "apart">, id: string, others: readonly { id: string }[]): boolean {
  return !others.some((other) => other.id !== id && apart.some((pair) => pair.includes(id) && pair.includes(other.id)));
}

/** @public */
export { grouped as groupBy } from "@/lib/learning/insight/grouped";
