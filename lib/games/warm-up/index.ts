import { z } from "zod";
import { resultOf } from "@/lib/learning/facts";
import type { Game } from "../contract";
import { USUAL_QUESTIONS } from "./questions";
import { apply, start } from "./rules";
import { moveSchema, settingsSchema, stateSchema, type Move, type Settings, type State } from "./state";
import { view, type View } from "./view";

const FEWEST_QUESTIONS = 4;

/** Facts asked directly, since puzzles alone cannot visit them all. */
export const warmUp: Game<Settings, State, Move, View, null> = {
  settings: settingsSchema,
  state: stateSchema,
  move: moveSchema,
  about: {
    defaults: (level) => ({ form: "facts", questions: USUAL_QUESTIONS[level], focus: null }),
    seats: () => ({ min: 1, max: 1, best: 1 }),
    takesLatecomers: false,
    oneDevice: false,
    firstGame: { settings: { questions: 4 }, bots: [] },
    adapts: ({ form }) => form === "facts" && "atStart",
    work: "step",
    // It opens lessons, and a goal that moved then would take the class code off the projector too soon.
    stars: 0,
    earlyForm: true,
    takesFocus: () => true,
    needsTeacher: ({ form }) => form === "placement",
    homework: {
      usual: { targets: 36 },
      fit: ({ questions }, left) => ({ questions: Math.max(FEWEST_QUESTIONS, Math.min(questions, left)) }),
    },
  },
  start,
  apply,
  view,
  question: ({ phase, finished, slips }) => [finished.length, phase, slips.length].join(":"),
  nextDeadline: () => null,
  result({ phase, seat, finished }) {
    if (phase === "asking") return null;
    const score = finished.filter(({ mark }) => mark === "right").length;
    return {
      winners: phase === "done" ? [seat.id] : [],
      scores: [{ seat: seat.id, score }],
      cutShort: phase !== "done",
    };
  },
  // There is nobody to beat, so every level answers rightly, at a child's pace.
  bot: {
    memory: z.null(),
    blank: () => null,
    observe: () => null,
    decide: (_memory, { phase, sum }, random) =>
      phase === "asking"
        ? { move: { type: "answer", answer: resultOf(sum) }, delayMs: random.int(2_000, 7_000) }
        : null,
  },
};
