import type { AnySettings } from "@/lib/games/contract";
import { GAMES, type GameId } from "@/lib/games/list";
import { EARLY_GAME } from "@/lib/games/roles";
import { gameOf } from "@/lib/games/settings-for";
import type { Level } from "@/lib/learning/levels";
import type { Offer } from "./choices";

/** Call this on the server and hand the answer to `GameChooser`, so that no rules are sent to the browser. */
export function offerOf(game: GameId, place: "session" | "free" = "session"): Offer {
  const at = (level: Level): AnySettings => gameOf(game).about.defaults(level, place);
  const mostSeats = gameOf(game).about.seats(at("white")).max;
  return { game, mostSeats, defaults: { early: at("early"), white: at("white"), gold: at("gold") } };
}

/** Every game that can be chosen for a class. First Get It! is not one: early learners are given it. */
export function sessionOffers(): Offer[] {
  return (Object.keys(GAMES) as GameId[]).filter((game) => game !== EARLY_GAME).map((game) => offerOf(game));
}
