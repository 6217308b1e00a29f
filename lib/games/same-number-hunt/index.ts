import type { Game, Result } from "../contract";
import { sharedResult } from "../together";
import { bot, type Memory } from "./bot";
import { starsWon } from "./early";
import { apply, start } from "./rules";
import { about, settingsSchema, type Settings } from "./settings";
import { moveSchema, stateSchema, type Move, type State } from "./state";
import { view, withoutMisses, type View } from "./view";

function result(state: State): Result | null {
  const { phase, players, settings } = state;
  if (phase.name !== "over") return null;
  if (settings.early)
    return sharedResult(
      players.map(({ seat }) => seat.id),
      starsWon(state),
      phase.cutShort,
    );
  const scores = players.map(({ seat, score }) => ({ seat: seat.id, score }));
  return { winners: phase.winners, scores, cutShort: phase.cutShort };
}

export const sameNumberHunt: Game<Settings, State, Move, View, Memory> = {
  settings: settingsSchema,
  state: stateSchema,
  move: moveSchema,
  about,
  start,
  apply,
  view,
  forTheClass: withoutMisses,
  // A buzz leaves the round as it is, so the slower of two is told who beat it (A4), not merely that it was late.
  question: (state) => String(state.round),
  nextDeadline: (state) => state.phase.until,
  result,
  bot,
};
