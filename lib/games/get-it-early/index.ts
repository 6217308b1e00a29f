import type { Game } from "../contract";
import { MOST_SEATS } from "../limits";
import { bot } from "./bot";
import { apply, start } from "./rules";
import { moveSchema, settingsSchema, STARS, stateSchema, type Move, type Settings, type State } from "./state";
import { seatedAt } from "./turns";
import { view, type View } from "./view";

/** Get It! for early learners: G23 to G27, and G34. */
export const getItEarly: Game<Settings, State, Move, View, null> = {
  settings: settingsSchema,
  state: stateSchema,
  move: moveSchema,
  about: {
    defaults: () => ({ stars: STARS }),
    seats: () => ({ min: 1, max: MOST_SEATS, best: 1 }),
    takesLatecomers: true,
    cooperative: true,
    oneDevice: false,
    firstGame: { settings: { stars: 2 }, bots: [] },
    stars: 2,
    earlyForm: true,
    homework: { fit: (_settings, left) => ({ stars: Math.min(STARS, left) }) },
  },
  start,
  apply,
  view,
  question: ({ phase, round }) => [round.number, phase, round.cards.length, round.steps.length].join(":"),
  // G27: there is no clock.
  nextDeadline: () => null,
  result(state) {
    const { phase, stars } = state;
    if (phase !== "won" && phase !== "stopped") return null;
    const won = phase === "won";
    const seats = seatedAt(state).map(({ id }) => id);
    const scores = seats.map((seat) => ({ seat, score: stars }));
    return { winners: won ? seats : [], scores, cutShort: !won, ...(seats.length > 1 && { together: true }) };
  },
  bot,
};
