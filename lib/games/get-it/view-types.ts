import type { FactHelp } from "@/lib/learning/fact-help";
import type { Pace } from "@/lib/learning/levels";
import type { Exact } from "@/lib/maths/exact";
import type { WorkedStep } from "@/lib/maths/expression";
import type { InvalidReason } from "@/lib/maths/judge";
import type { Operator } from "@/lib/maths/operators";
import type { Millis } from "../contract";
import type { SeatId } from "../seat";
import type { RefusalCode } from "./moves";
import type { Variant } from "./variants";

export type Colour = "white" | "gold";

/** Names a card or a result for as long as it exists, and is never used for another. */
export type TileId = string;

/** A number card. */
export interface Card {
  id: TileId;
  value: number;
}

/** Something that a step can use: a card (with the card's id) or the result of an earlier step. */
export interface Tile {
  id: TileId;
  value: Exact;
}

/** A target card. Its id is new each time that one is drawn or handed over. */
export interface Target {
  id: number;
  value: number;
  colour: Colour;
}

/** A step that was answered rightly. It uses up two tiles and makes one. */
export interface Step {
  left: Tile;
  operator: Operator;
  right: Tile;
  result: Tile;
}

/** Where the true result lies from the one stated: "more" means that the true result is larger. */
export type Direction = "more" | "less";

/** G5: what was amiss with the player's last move. */
export type Feedback =
  | {
      kind: "wrongStep";
      left: Tile;
      operator: Operator;
      right: Tile;
      answer: Exact;
      truth: Direction;
      help: FactHelp | null;
      /** The true result, which only solo play tells, and only once the help has been tried. */
      result: Exact | null;
    }
  /** GOT IT! on a last step that does not make the target. */
  | { kind: "wrongClaim"; left: Tile; operator: Operator; right: Tile; target: number; truth: Direction }
  /** With `bracketsMissing`, it would have been right if worked from left to right. */
  | { kind: "wrongExpression"; expression: string; target: number; truth: Direction; bracketsMissing: boolean }
  /** G29: right, but the same as the pupil's way with this number, counting from 1. */
  | { kind: "sameWay"; way: number }
  /** G29: right, but there is no room to keep another way. */
  | { kind: "enoughWays" }
  /** Typed text that is no solution at all. It costs nothing, and a held call goes on. */
  | { kind: "invalid"; reason: InvalidReason };

/** G30. Each press goes one further, and a change to the workspace starts again from there. */
export type Hint =
  /** "I can't see a way yet": there may still be one through a fraction. */
  | { kind: "noWayYet" }
  /** The way lies this many steps back. */
  | { kind: "undo"; steps: number }
  | {
      kind: "way";
      /** How many of the workspace's tiles it takes. */
      count: number;
      /** From the second press: which. */
      tiles: TileId[] | null;
      /** From the third press: a first step. A way of one tile has none. */
      step: { left: TileId; operator: Operator; right: TileId } | null;
    };

/** A stretch of match time. A null `until` never runs out (A3). */
interface Span {
  from: Millis;
  until: Millis | null;
}

export type Phase =
  /** Anyone may call. The next card comes at `until`, or `because` is null and none is on its way. */
  | ({ kind: "thinking"; because: "thinkingTime" | "halfAgreed" | null } & Span)
  /** G8: `seat` has called first. */
  | ({ kind: "calling"; seat: SeatId } & Span)
  /** G13: the next card lies face down. `tried` have had their try at it (G16). */
  | { kind: "stealWindow"; victims: SeatId[]; tried: SeatId[]; from: Millis; until: Millis }
  /** G13: the thief is presenting, and the card still lies face down. */
  | ({ kind: "stealing"; thief: SeatId; victim: SeatId } & Span)
  /** G15: the thief keeps their target or gives it to the victim. The others may go on calling. */
  | ({ kind: "choosing"; thief: SeatId; victim: SeatId } & Span)
  /** G8, G9: Basic shows `latestWin` on the old cards, then deals a new round. */
  | { kind: "showing"; from: Millis; until: Millis }
  /** G28: Practice shows `skipped`, or else `latestWin`, until the next deal is asked for. */
  | { kind: "resting" }
  | { kind: "over"; winners: SeatId[] };

export interface PlayerView {
  seat: SeatId;
  colour: Colour;
  /** Null between rounds, and once stolen until the thief has chosen. In Reverse, players of one colour have the same one. */
  target: Target | null;
  /** G32: the target is chosen for this player alone, even in Reverse. Classmates are always sent false. */
  ownTarget: boolean;
  /** The targets won, oldest first. */
  wins: number[];
  /** G17: the player's cards in Reverse, oldest first. Otherwise empty. */
  hand: Card[];
  /** G7: has pressed Another card. */
  agreed: boolean;
  /** G7: the table is waiting for this player's press. It never waits for a bot or for someone away. */
  awaited: boolean;
  away: boolean;
}

export interface Win {
  /** Counts the match's wins from 1, so that each is celebrated once. */
  number: number;
  at: Millis;
  seat: SeatId;
  target: Target;
  /** Written with × ÷ −, and without "= target". */
  solution: string;
  /** The cards that it used. */
  cards: Card[];
  /** G14 */
  stolenFrom: SeatId | null;
}

/** G29: one of a pupil's ways in a class challenge. */
export interface FoundWay {
  /** Equal for two solutions, whoever's they are, exactly when they are the same way. */
  key: string;
  /** As the pupil first made it, with × ÷ − and without "= target". */
  solution: string;
  /** In the pupil's own order. A typed solution's are in working order, and a single card has none. */
  steps: WorkedStep[];
  at: Millis;
  /** By the server's clock, since each pupil's match has its own time. Ways stored by the first release have none. */
  wall?: number;
  /** A hint had been given. */
  helped: boolean;
}

/** G28: one way to make a target that was skipped. */
export interface Skipped {
  target: Target;
  solution: string;
  steps: WorkedStep[];
  cards: Card[];
}

export type Action =
  | "step"
  | "undo"
  | "hint"
  | "gotIt"
  | "callFirst"
  | "pass"
  | "anotherCard"
  | "steal"
  | "choose"
  | "later"
  | "skip"
  | "nextDeal";

/** What only the viewer's own seat may see (G4). */
export interface OwnView {
  seat: SeatId;
  /** What GOT IT! and hints aim at now: the player's own target, or the victim's while they hold a steal. */
  target: Target | null;
  /** G22: at a mixed table in Reverse, the other colour's target in the centre. */
  otherTarget?: Target | null;
  /** The cards on offer to this player, used or not, oldest first: the centre, or their hand in Reverse. */
  cards: Card[];
  operations: Operator[];
  steps: Step[];
  /** What a step can use now: the unused cards, then the unused results. */
  tiles: Tile[];
  /** `number` differs each time, so that the same mistake twice is announced twice. The next move clears it. */
  feedback: (Feedback & { number: number }) | null;
  hint: Hint | null;
  /** G5: the player may call again from this moment, which may have passed. `may` takes no account of it. */
  waitUntil: Millis | null;
  /** G13: tiles that equal an opponent's target. Each is a one-press steal once that opponent is a victim. */
  preparedSteals: { victim: SeatId; tile: TileId }[];
  /** True, or why not. `undo` also stands for `clear`. */
  may: Record<Action, true | RefusalCode>;
}

export interface View {
  variant: Variant;
  /** The wins that take the game. In solitaire and Practice, the length of the run. */
  winsNeeded: number;
  steal: boolean;
  hints: boolean;
  /** A3: the table's pace. */
  pace: Pace;
  /** Counts Basic's rounds from 1. In solo play it counts fresh starts, and otherwise it stays at 1. */
  round: number;
  /** Goes up with each card dealt, and with each new target of the viewer's. Another card names it. */
  deal: number;
  /** Oldest first: the centre, or the solitaire hand. Empty in Reverse. */
  centre: Card[];
  /** In the order seated, without those who have left. */
  players: PlayerView[];
  phase: Phase;
  latestWin: Win | null;
  /** G19: `left` counts the target now showing. */
  solitaire: { made: number; left: number } | null;
  /** G28. A spectator is not shown that a deal was skipped. */
  skipped: Skipped | null;
  /** G29: the solutions of the pupil's ways, oldest first. A spectator is shown none, here or in `latestWin`. */
  challenge: { ways: string[]; foundAll: boolean } | null;
  /** Null for a spectator. On a shared screen, the first of `teams`. */
  own: OwnView | null;
  /** Each of the viewer's seats, if they have more than one. */
  teams: OwnView[];
}
