import type { Twist, WayToPlay } from "@/components/games/contract";
import { GAME_CARDS } from "@/components/games/list";
import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";

export function twistsFor(game: GameId, { id, company }: Pick<WayToPlay, "id" | "company">): Twist[] {
  return (GAME_CARDS[game].twists ?? []).filter(
    ({ solo = false, way = id }) => solo === (company === "solo") && way === id,
  );
}

/** The twists that these settings have, so that a friend knows what they are agreeing to. */
export function twistsIn(game: GameId, options: AnySettings): string[] {
  return twistsFor(game, { id: "friend", company: "friend" })
    .filter(({ settings }) => Object.entries(settings).every(([key, value]) => options[key] === value))
    .map(({ label }) => label);
}

/** @public */
export type { Twist } from "@/components/games/contract";
