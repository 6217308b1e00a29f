import { z } from "zod";
import type { Attempt } from "@/lib/learning/attempts";
import type { Level } from "@/lib/learning/levels";
import type { AnyGame, AnySettings } from "./contract";
import { GAMES, type GameId } from "./list";
import { EARLY_GAME } from "./roles";

export const gameIdSchema = z.enum(Object.keys(GAMES) as GameId[], "Choose a game.");

export function gameOf(id: GameId): AnyGame {
  return GAMES[id];
}

/** What someone of this level plays when this game is chosen. */
export function gameAt(id: GameId, level: Level): GameId {
  return level === "early" && !gameOf(id).about.earlyForm ? EARLY_GAME : id;
}

/** `About.work`, for an id as it is stored. */
export function mainWorkOf(id: string): Attempt["kind"] {
  const games: Partial<Record<string, AnyGame>> = GAMES;
  return games[id]?.about.work ?? "target";
}

/** The level's defaults, with whatever was chosen instead. It throws if a choice is not one that the game takes. */
export function settingsFor(id: GameId, level: Level, place: "session" | "free", chosen: AnySettings): AnySettings {
  const game = gameOf(id);
  return game.settings.parse({ ...game.about.defaults(level, place), ...chosen });
}
