import type { GameId } from "@/lib/games/list";
import { SIGNS } from "@/lib/maths/operators";

const counted =
  (thing: string) =>
  (score: number): string =>
    `${score < 0 ? SIGNS["-"] : ""}${Math.abs(score)} ${thing}${Math.abs(score) === 1 ? "" : "s"}`;

/** Apart from the games' cards, so that showing a result does not fetch every game's pictures and options. */
export const SCORE_WORDS: Record<GameId, (score: number) => string> = {
  "get-it": counted("target"),
  "get-it-early": counted("star"),
  "number-hunt": counted("point"),
  "same-number-hunt": counted("point"),
  "warm-up": (score) => `${score} right first time`,
};

/** N22, S14: early forms that are scored in stars even when played alone. */
const EARLY_STARS: GameId[] = ["same-number-hunt"];

/** A team's score is always stars. */
export function scoreWordsFor(game: GameId, early: boolean, together: boolean): (score: number) => string {
  return together || (early && EARLY_STARS.includes(game)) ? counted("star") : SCORE_WORDS[game];
}
