import type { ZodType } from "zod";
import type { Attempt } from "@/lib/learning/attempts";
import type { Learner } from "@/lib/learning/learner";
import type { Level } from "@/lib/learning/levels";
import type { Random, Seed } from "@/lib/maths/random";
import type { BotLevel } from "./bot-levels";
import type { Seat, SeatId } from "./seat";

/** Milliseconds. As a moment it is match time: 0 at the start, and standing still while nobody is connected. */
export type Millis = number;

/** Settings are flat, so that one form can show any game's and a session can store only what was changed. */
export type SettingValue = string | number | boolean | null;
export type AnySettings = Record<string, SettingValue>;

export type GameEvent<Move> =
  | { type: "move"; seat: SeatId; move: Move }
  /** The time given by `nextDeadline` has come. */
  | { type: "deadline" }
  /** A latecomer's new seat, or a known one whose presence, level, pace or bot has changed. */
  | { type: "seat"; seat: Seat }
  /** A3: the host moves a stalled table on, as though whatever it waits for had timed out. */
  | { type: "next" }
  /** The host ends the match: there is a result after this. */
  | { type: "finish" };

/** What is known of the seated pupils. A guest, a bot or a teacher has no entry, and starts from the seat's level. */
export type Learners = Readonly<Partial<Record<SeatId, Learner>>>;

export interface Context {
  now: Millis;
  /** An event's time by the server's clock, to order what happens in different matches. No rule may depend on it. */
  wall?: number;
  /** Given when `about.adapts` asks for them. They do not yet hold this event's own attempts: see `learn`. */
  learners?: Learners;
}

/** A projector controls no seats, a pupil one, and a shared device several. */
export interface Viewer {
  seats: readonly SeatId[];
}

/** A move that was not taken. Screens turn the code into a sentence. */
export interface Refusal {
  refused: string;
  detail?: string | number;
}

export interface SeatAttempt {
  seat: SeatId;
  attempt: Attempt;
}

export interface Applied<State> {
  state: State;
  attempts: SeatAttempt[];
}

export interface Result {
  /** Empty for a draw, and for a solo game that was not completed. */
  winners: SeatId[];
  scores: { seat: SeatId; score: number }[];
  /** The host ended it before its natural end. */
  cutShort: boolean;
  /** The players were one team, and share their score. */
  together?: boolean;
}

/** How a game differs as homework. */
export interface AtHome<Settings> {
  /** What differs from the defaults, unless the teacher chooses otherwise. Usually, that it is played alone. */
  settings?: Partial<Settings>;
  /** The goals that the form offers, where 15 targets or 3 games would be too much or too little. */
  usual?: { targets?: number; games?: number };
  /** What to change so that a solo game ends just as a goal is met, with `left` targets to go. */
  fit?(settings: Settings, left: number): Partial<Settings>;
}

export interface About<Settings> {
  defaults(level: Level, place: "session" | "free"): Settings;
  /** How many can play with these settings, and the table size that a session aims for. */
  seats(settings: Settings): { min: number; max: number; best: number };
  /** Whether a new seat can join a match that has begun. */
  takesLatecomers: boolean;
  /** Nobody needs a rival, so no bot minds or takes over an empty seat (A5). */
  cooperative?: boolean;
  /** Whether two can play on one screen. */
  oneDevice: boolean;
  /** The short game that teaches the rules: what differs from the White defaults, and the opponents. */
  firstGame: { settings: Partial<Settings>; bots: BotLevel[] };
  /** What differs from the defaults in a tournament, where two play for a few minutes. It offers no game without. */
  shortForm?: Partial<Settings>;
  /** Whether the game needs `Context.learners`: only to start, or for every event too, which costs a read each time. */
  adapts?(settings: Settings): "atStart" | "always" | false;
  /** The settings that change for a rematch, in which everyone keeps their seat id. */
  rematch?(result: Result): Partial<Settings>;
  /** The kind of attempt that is one whole piece of work. With "step", each sum stands alone. The usual is "target". */
  work?: Attempt["kind"];
  /** What one success adds to the class's goal, in step with how long it takes. The usual is 5, or 1 for a sum or a flip. */
  stars?: number;
  /** Whether a child who cannot read can play it at the early level. If not, they are given `EARLY_GAME` instead. */
  earlyForm?: boolean;
  /** Whether these settings keep to the tables or skills in a `focus` setting. */
  takesFocus?(settings: Settings): boolean;
  /** Settings that only make sense in a lesson are refused in homework and free play. */
  needsTeacher?(settings: Settings): boolean;
  homework?: AtHome<Settings>;
}

export interface BotPlan<Move> {
  move: Move;
  delayMs: Millis;
}

/** A2: a bot is given its seat's view and nothing else. */
export interface Bot<View, Move, Memory> {
  memory: ZodType<Memory>;
  blank(level: BotLevel, seat: SeatId): Memory;
  /** Called once for each change of the view. Choices that must not be rolled again belong in the memory. */
  observe(memory: Memory, view: View, random: Random): Memory;
  /** Called after each `observe`. Planning the same move for the same question keeps its first waking time. */
  decide(memory: Memory, view: View, random: Random): BotPlan<Move> | null;
}

/** A game's rules. Every function is pure and leaves its arguments as they were; states and views are JSON. */
export interface Game<Settings extends AnySettings, State, Move, View, Memory> {
  settings: ZodType<Settings>;
  state: ZodType<State>;
  move: ZodType<Move>;
  about: About<Settings>;
  start(settings: Settings, seats: Seat[], seed: Seed, context: Context): State;
  /** Only moves are refused. A seat that is away may still move, since a bot may be minding it. */
  apply(state: State, event: GameEvent<Move>, context: Context): Applied<State> | Refusal;
  /** Built field by field from what the viewer may know, never by deleting secrets from the state (A1). */
  view(state: State, viewer: Viewer): View;
  /** Takes from a spectator's view what would shame a child on the projector. */
  forTheClass?(view: View): View;
  /** Names what a seat is looking at, so that a late move is not judged against the next thing. It is sent to the seat. */
  question(state: State, seat: SeatId): string;
  nextDeadline(state: State): Millis | null;
  result(state: State): Result | null;
  bot: Bot<View, Move, Memory>;
}

/** A game as the server knows it: by the contract alone. */
export type AnyGame = Game<AnySettings, unknown, unknown, unknown, unknown>;

export function isRefusal(answer: object): answer is Refusal {
  return "refused" in answer;
}
