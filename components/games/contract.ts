import type { ComponentType } from "react";
import type { BotLevel } from "@/lib/games/bot-levels";
import type { AnySettings, Millis, Refusal, SettingValue } from "@/lib/games/contract";
import type { SeatId } from "@/lib/games/seat";
import type { Level } from "@/lib/learning/levels";

export interface Player {
  seat: SeatId;
  /** Ready to show: a pupil's name, "Robo · easy", "Player 2". */
  name: string;
  /** A pupil's picture. */
  avatar?: string | undefined;
  bot: BotLevel | null;
  presence: "here" | "away" | "left";
}

export interface MatchClock {
  /** Match time now, counted on from what the server last sent. */
  now: () => Millis;
}

/** All that a game's screen is given. It fills its parent, which is the window less a 44 px bar at the top. */
export interface ScreenProps<View, Move> {
  /** For keeping what is half entered across a refresh. */
  matchId: string;
  view: View;
  players: Player[];
  /** The seats played from this screen: none on a projector, two on a shared device. */
  mine: SeatId[];
  clock: MatchClock;
  /** This is the guided first game: coach the player, one short line at a time. */
  guided: boolean;
  /** The screen stands at the front of a room, with teams before it: nothing may be upside down or small. */
  upright: boolean;
  /**
   * Sends a move, and sends it again until it is answered. It resolves after `view` has caught up. Besides
   * the game's own refusals there are "late" (the question has changed), "paused" and "over".
   */
  play: (seat: SeatId, move: Move) => Promise<Refusal | null>;
}

/** One setting, as a form shows it. */
export interface GameOption {
  key: string;
  label: string;
  help?: string;
  choices: { value: SettingValue; label: string }[];
  /** Hides the option when the other settings make it meaningless. */
  applies?: (settings: AnySettings) => boolean;
}

/** A way to play that the pupil's home page and the front page offer. */
export interface WayToPlay {
  id: string;
  label: string;
  /** One short line, where the label does not tell a child what they are choosing. */
  help?: string;
  company: "solo" | "bot" | "friend" | "oneDevice";
  settings: AnySettings;
}

/** One tap that changes a game. A teacher's form has every setting; a child gets these few. */
export interface Twist {
  label: string;
  help: string;
  settings: AnySettings;
  /** It is offered in solo play instead of at a table. */
  solo?: boolean;
  /** The id of the only way of playing that has it. */
  way?: string;
  /** The label of a twist that this one cannot be played with. */
  replaces?: string;
}

/** A game's words and pictures. It is light, so that menus can load every game's without their screens. */
export interface GameCard {
  name: string;
  /** One short line for a child. */
  blurb: string;
  /** A small picture of the game that fills its parent. */
  Emblem: ComponentType;
  options: GameOption[];
  ways: WayToPlay[];
  /** What a level means in this game, in a sentence for the teacher. */
  describeLevel: (level: Level) => string;
  /** A score in words, such as "3 targets". */
  describeScore: (score: number) => string;
  twists?: Twist[];
  /** As in the game's `about`, which menus do not load. */
  earlyForm?: boolean;
  /** For a game with a bot, the settings in which it is played alone all the same. */
  isSolo?: (settings: AnySettings) => boolean;
  /** For the homework form: what the game is like with these settings, and a note on how its targets count. */
  homeworkWords?: { describe: (settings: AnySettings) => string | undefined; targets: string };
}
