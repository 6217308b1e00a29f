// What passes over the socket. Only types are here, so that a game's page carries no parser.
import type { BotLevel } from "@/lib/games/bot-levels";
import type { Millis, Refusal, Result } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import type { Seat, SeatId } from "@/lib/games/seat";
import type { MatchMode } from "./modes";

export interface SeatedPlayer {
  seat: SeatId;
  /** The pupil in the seat, or both of a pair. Empty for a guest, a bot and the far side of a shared device. */
  pupils: { name: string; avatar: string }[];
  bot: BotLevel | null;
  presence: Seat["presence"];
}

/** A match as one viewer may see it. */
export interface MatchSnapshot {
  id: string;
  game: GameId;
  mode: MatchMode;
  mine: SeatId[];
  players: SeatedPlayer[];
  clock: { now: Millis; running: boolean };
  paused: boolean;
  /** Null while the players gather, and while they are paused, so that nobody gets a longer look at a board. */
  play: { view: unknown; questions: Record<SeatId, string> } | null;
  result: Result | null;
}

export interface MoveMessage {
  matchId: string;
  seat: SeatId;
  moveId: string;
  question: string;
  move: unknown;
}

/** Only "unavailable" is worth sending again. */
export type Failure = { error: "notFound" | "invalid" | "tooMany" | "unavailable" };

export type MoveAnswer = { refusal: Refusal | null } | Failure;

export interface WatchMessage {
  /** The browser's own name for this watch, which its updates carry. */
  id: number;
  feed: string;
  params: unknown;
}

export interface ClientMessages {
  move: (message: MoveMessage, answer: (answer: MoveAnswer) => void) => void;
  watch: (message: WatchMessage, answer: (answer: { watching: true } | Failure) => void) => void;
  /** In a lesson: the pupil has seen the result of this match, and is ready to be seated again. */
  nextGame: (matchId: string, answer: (answer: { done: true } | Failure) => void) => void;
  unwatch: (id: number) => void;
}

/** Why the server can store nothing: its disk is full or failing, another program holds the database, or anything else. */
export type SavingTrouble = "disk" | "locked" | "database";

export interface ServerMessages {
  /** Null when the trouble is over. A new connection is told only if there is some. */
  trouble: (trouble: SavingTrouble | null) => void;
  update: (id: number, data: unknown) => void;
  /** What was watched is gone, or is no longer this person's to see. */
  gone: (id: number) => void;
}
