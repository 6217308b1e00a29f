import type { Game } from "../contract";
import { bot, type Memory } from "./bot";
import { MOST_SEATS } from "./limits";
import { moveSchema, type Move } from "./moves";
import { apply, start } from "./rules";
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from "./settings";
import { stateSchema, type State } from "./state";
import { nextDeadline } from "./timing";
import { isSolo } from "./variants";
import { viewOf } from "./view";
import type { View } from "./view-types";
import { resultOf } from "./wins";

const LONGEST_RUN_AT_HOME = 10;

export const getIt: Game<Settings, State, Move, View, Memory> = {
  settings: settingsSchema,
  state: stateSchema,
  move: moveSchema,
  about: {
    defaults: () => ({ ...DEFAULT_SETTINGS }),
    seats: ({ variant }) => (isSolo(variant) ? { min: 1, max: 1, best: 1 } : { min: 2, max: MOST_SEATS, best: 3 }),
    takesLatecomers: true,
    oneDevice: true,
    adapts: ({ variant }) => variant === "practice" && "always",
    firstGame: { settings: { wins: 2, hints: true, thinkingSeconds: null }, bots: ["easy"] },
    shortForm: { wins: 3 },
    takesFocus: ({ variant }) => variant === "practice",
    // G29: a class challenge ends only when the teacher moves it on.
    needsTeacher: ({ variant }) => variant === "challenge",
    homework: {
      settings: { variant: "practice", hints: true },
      fit: ({ variant }, left) => (isSolo(variant) ? { run: Math.min(LONGEST_RUN_AT_HOME, left) } : {}),
    },
  },
  start,
  apply,
  view: viewOf,
  // Only a new round makes every move late. Each move names the tiles, target or deal that it rests on, so that a
  // step still counts after another card or another's win (G7, G12), and a beaten call is told so (A4).
  question: (state) => `round ${state.round}`,
  nextDeadline,
  result: resultOf,
  bot,
};
