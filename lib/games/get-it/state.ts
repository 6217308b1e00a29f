import { z } from "zod";
import { learnerSchema } from "@/lib/learning/learner";
import { OPERATORS } from "@/lib/maths/operators";
import type { Random } from "@/lib/maths/random";
import type { Learners, Millis, SeatAttempt } from "../contract";
import { seatSchema, seedSchema, type SeatId } from "../seat";
import { settingsSchema } from "./settings";
import type { Card, FoundWay } from "./view-types";
import { facingSchema, targetSchema } from "./work/facing";
import { workspaceSchema } from "./work/workspace";

const int = z.number().int();
const moment = z.number();
const card = z.object({ id: z.string(), value: int });

const deckSchema = z.object({ pile: z.array(int), discards: z.array(int) });

/** The centre, or a hand. */
const spreadSchema = z.object({
  cards: z.array(card),
  /** G32: face-down cards set aside to be dealt here next, because a target counts on them. */
  coming: z.array(int),
});

const playerSchema = z.object({
  seat: seatSchema,
  facing: facingSchema.nullable(),
  /** How many targets the seat has faced. */
  faced: int,
  wins: z.array(int),
  hand: spreadSchema,
  workspace: workspaceSchema,
  /** G7, G8, G13: what the player has done since the last card. */
  agreed: z.boolean(),
  calledFirst: z.boolean(),
  triedSteal: z.boolean(),
  /** G5 */
  waitUntil: moment.nullable(),
});

const operator = z.enum(OPERATORS);
const workedSteps = z.array(z.object({ left: z.string(), operator, right: z.string(), result: z.string() }));

const foundWaySchema: z.ZodType<FoundWay> = z.object({
  key: z.string(),
  solution: z.string(),
  steps: workedSteps,
  at: moment,
  wall: z.number().optional(),
  helped: z.boolean(),
});

/** Each keeps when it began. When it ends follows from the table's pace: see `timing.ts`. */
const phaseSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("thinking") }),
  z.object({ kind: z.literal("calling"), from: moment, seat: int }),
  z.object({ kind: z.literal("stealWindow"), from: moment }),
  z.object({ kind: z.literal("stealing"), from: moment, thief: int, victim: int, facing: facingSchema }),
  z.object({ kind: z.literal("choosing"), from: moment, thief: int, victim: int }),
  z.object({ kind: z.literal("showing"), from: moment }),
  z.object({ kind: z.literal("resting") }),
  z.object({ kind: z.literal("over"), winners: z.array(int), cutShort: z.boolean() }),
]);

export const stateSchema = z.object({
  settings: settingsSchema,
  seed: seedSchema,
  /** Those who have left stay here, for their scores. */
  players: z.array(playerSchema),
  numbers: deckSchema,
  targets: z.object({ white: deckSchema, gold: deckSchema }),
  centre: spreadSchema,
  /** G19, G20: a solitaire run's targets not yet seen, and beneath them those put by for later. */
  run: z.object({ unseen: z.array(int), putBy: z.array(facingSchema) }),
  /** G29. `foundAll` goes by the ways whose steps are all whole numbers above zero. */
  challenge: z
    .object({ operations: z.array(operator), ways: z.array(foundWaySchema), foundAll: z.boolean() })
    .nullable(),
  /** G28 */
  practice: z
    .object({
      guest: learnerSchema.nullable(),
      skipped: z
        .object({ target: targetSchema, solution: z.string(), steps: workedSteps, cards: z.array(card) })
        .nullable(),
    })
    .nullable(),
  phase: phaseSchema,
  /** G7: when the thinking time began, and when half of the table had asked for a card. */
  thinking: z.object({ from: moment, halfAgreedAt: moment.nullable() }),
  round: int,
  deal: int,
  /** The last id given to a card or a target. */
  lastId: int,
  latestWin: z
    .object({
      number: int,
      at: moment,
      seat: int,
      target: targetSchema,
      solution: z.string(),
      cards: z.array(card),
      stolenFrom: int.nullable(),
    })
    .nullable(),
});

export type State = z.infer<typeof stateSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Deck = z.infer<typeof deckSchema>;
export type Spread = z.infer<typeof spreadSchema>;

/** One event's work on a copy of the state. The rules change it freely, and a refusal throws it away. */
export interface Draft {
  state: State;
  now: Millis;
  wall?: number;
  random: Random;
  learners: Learners;
  attempts: SeatAttempt[];
}

export function seated(state: State): Player[] {
  return state.players.filter(({ seat }) => seat.presence !== "left");
}

export function playerAt(state: State, id: SeatId): Player {
  const player = state.players.find(({ seat }) => seat.id === id);
  if (!player) throw new RangeError(`Nobody has seat ${id}`);
  return player;
}

/** The player, and all who share their screen. */
export function onScreenWith(state: State, player: Player): Player[] {
  return player.seat.sharesDevice ? seated(state).filter(({ seat }) => seat.sharesDevice) : [player];
}

export function isHere({ seat }: Player): boolean {
  return seat.presence === "here";
}

/** Where a player's cards lie: in their own hand in Reverse (G17), and otherwise in the centre. */
export function spreadOf(state: State, player: Player): Spread {
  return state.settings.variant === "reverse" ? player.hand : state.centre;
}

export function cardsOf(state: State, player: Player): Card[] {
  return spreadOf(state, player).cards;
}

export function nextId(state: State): number {
  state.lastId += 1;
  return state.lastId;
}
