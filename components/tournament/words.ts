import { countOf } from "@/components/people/words";
import { POINTS, type Outcome } from "@/lib/games/tournament/format";
import type { Progress } from "@/lib/server/tournaments/reading";

export const OUTCOME_WORDS: Record<Outcome, string> = { won: "Won", drew: "Drew", played: "Played" };

const NEWS: Record<Outcome, string> = { won: "You won!", drew: "A draw!", played: "Good game!" };

/** To the pupil whose game it was. */
export function outcomeNews(outcome: Outcome): string {
  return `${NEWS[outcome]} +${POINTS[outcome]}`;
}

export function roundWords({ round, rounds }: Pick<Progress, "round" | "rounds">): string {
  return `Round ${round} of ${rounds}`;
}

/** A side with nobody on it is the bot's, which its table calls Robo too. */
export function sideWords(names: readonly string[]): string {
  return names.length > 0 ? names.join(" & ") : "Robo";
}

/** Something true and kind for every pupil, with nothing about games that they did not win. */
export function praiseFor(outcomes: readonly Outcome[]): string {
  const [wins, draws] = [outcomes.filter((each) => each === "won").length, outcomes.includes("drew")];
  if (outcomes.length === 0) return "Thank you for joining in.";
  if (wins > 1 && wins === outcomes.length) return "You won every game you played!";
  if (wins > 0) return `You won ${countOf(wins, "game")}. Well played!`;
  return draws ? "You held your own. Well played!" : "You kept going, and that is how you get better.";
}

export const LEADERS_SWITCH = {
  label: "Show the leaders on the projector",
  help: "Five names at most, and never who is last.",
};

/** @public */
export { clockWords } from "@/components/lesson/controls/clock-words";
