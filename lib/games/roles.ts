// The only games that shared code names. It imports no rules, so any page may load it.
import type { GameId } from "./list";

/** What forms open on, and what fills a wait. */
export const MAIN_GAME = "get-it" satisfies GameId;

/** What early learners are given in place of a game that has no early form. */
export const EARLY_GAME = "get-it-early" satisfies GameId;

/** What opens a lesson or homework, and finds a pupil's level. */
export const WARM_UP = "warm-up" satisfies GameId;
