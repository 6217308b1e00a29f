import type { Pace } from "@/lib/learning/levels";
import type { SeatId } from "../seat";
import { botSeats } from "../together";
import { HELP, type Face, type Tile } from "./board";
import { starsToWin } from "./early";
import { picksFirst } from "./rules";
import type { Settings } from "./settings";
import type { Phase, State } from "./state";
import { paceOf } from "./timing";

/** Everyone sees the same: tiles picked beforehand never leave the picker's browser. */
export interface View {
  mode: Settings["mode"];
  pace: Pace;
  picksFirst: boolean;
  firstTo: number;
  scores: { seat: SeatId; score: number }[];
  /** Null for each tile that is face down. */
  faces: (Face | null)[];
  hunt: State["hunt"];
  drawn: number;
  targetsLeft: number;
  round: number;
  phase: Phase;
  /** S16: the looks are long already. It does not say who asked. */
  listening?: boolean;
  /** S14, S15: only in the early form. The tiles that help has lit are in the formula's order once they are open. */
  early?: { stars: number; bots: SeatId[]; hints: number; lit: Tile[] };
}

/** S1, S6, S7. Once the match is over the board has nothing left to hide. */
function isUp({ phase, help }: State, tile: Tile): boolean {
  if (phase.name === "answer") return help?.hints === HELP.show && help.way.includes(tile);
  if (phase.name === "flash") return phase.tiles.includes(tile) || phase.bonus === tile;
  return phase.name === "look" || phase.name === "over";
}

function earlyView({ settings, players, help = { hints: 0, way: [] } }: State): View["early"] {
  const lit = help.hints === HELP.show ? help.way : help.way.toSorted((a, b) => a - b);
  return { stars: starsToWin(settings), bots: botSeats(players.map(({ seat }) => seat)), hints: help.hints, lit };
}

export function view(state: State): View {
  return {
    mode: state.settings.mode,
    pace: paceOf(state),
    picksFirst: picksFirst(state),
    firstTo: state.settings.firstTo,
    scores: state.players.map(({ seat, score }) => ({ seat: seat.id, score })),
    faces: state.board.map((face, tile) => (isUp(state, tile) ? face : null)),
    hunt: state.hunt,
    drawn: state.drawn,
    targetsLeft: state.deck.length,
    round: state.round,
    phase: state.phase,
    ...(state.listening && { listening: true }),
    ...(state.settings.early && { early: earlyView(state) }),
  };
}

/** A wrong call is shown to the two who play, who learn its tiles from it. To the class the hunt just goes on. */
export function withoutMisses(view: View): View {
  const { phase, faces } = view;
  const hunt = view.hunt && { ...view.hunt, misses: 0 };
  if (phase.name === "answer") return { ...view, hunt, phase: { ...phase, after: "buzz" } };
  if (phase.name !== "flash" || phase.bonus !== null) return { ...view, hunt };
  return { ...view, hunt, faces: faces.map(() => null), phase: { name: "open", from: phase.from, until: null } };
}
