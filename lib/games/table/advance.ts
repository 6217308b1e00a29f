import type { Profile } from "@/lib/learning/profile";
import type { AnyGame, Learners, Millis, Refusal } from "../contract";
import type { Seat, SeatId } from "../seat";
import { isTwoPlayer, STAND_IN } from "./bots";
import { skipOutage, type WallTime } from "./clock";
import { chairOf, newChair, type Chair, type Table } from "./table";
import { Turn, type Work } from "./turn";

/** A browser has one move in flight at a time, so a repeat is always among the latest few. */
const RECEIPTS_KEPT = 24;

export interface MoveInput {
  type: "move";
  seat: SeatId;
  moveId: string;
  question: string;
  move: unknown;
}

export type TableInput =
  | MoveInput
  | { type: "tick" }
  | { type: "connect"; seats: readonly SeatId[]; server: string }
  | { type: "disconnect"; seats: readonly SeatId[]; server: string }
  | { type: "outage"; lostMs: Millis }
  /** With `replacesBot`, a bot that was only making up the numbers gives way. */
  | { type: "join"; seat: Seat; replacesBot?: boolean }
  | { type: "change"; seat: SeatId; profile: Profile }
  /** A5, without its wait: the table plays on at once, and the seats keep their cards and scores. */
  | { type: "away"; seats: readonly SeatId[] }
  | { type: "leave"; seats: readonly SeatId[] }
  | { type: "pause"; paused: boolean }
  | { type: "next" }
  | { type: "finish" };

export interface Advanced {
  table: Table;
  work: Work[];
  refusal: Refusal | null;
  /** The learners that were given, with this work added: give these to the table's next input. */
  learners: Learners;
}

function peopleAt(turn: Turn, seats: readonly SeatId[]): Chair[] {
  return turn.people.filter((chair) => seats.includes(chair.seat.id));
}

function judge(turn: Turn, chair: Chair, input: MoveInput): Refusal | null {
  const move = turn.game.move.safeParse(input.move);
  if (!move.success) return { refused: "malformed" };
  if (turn.isOver) return { refused: "over" };
  if (turn.table.paused) return { refused: "paused" };
  if (turn.table.clock.status === "gathering") return { refused: "notBegun" };
  if (input.question !== turn.game.question(turn.table.state, input.seat)) return { refused: "late" };
  if (chair.seat.presence === "away") turn.changeSeat(chair, { presence: "here" });
  return turn.send({ type: "move", seat: input.seat, move: move.data }, chair);
}

function takeMove(turn: Turn, input: MoveInput): Refusal | null {
  const [chair] = peopleAt(turn, [input.seat]);
  if (!chair) return { refused: "notSeated" };
  // A4: a move sent twice counts once, and gets its first answer again.
  const receipt = chair.receipts.find(([moveId]) => moveId === input.moveId);
  if (receipt) return receipt[1];
  const refusal = judge(turn, chair, input);
  chair.receipts = [...chair.receipts.slice(1 - RECEIPTS_KEPT), [input.moveId, refusal]];
  return refusal;
}

function connect(turn: Turn, seats: readonly SeatId[], server: string): void {
  for (const chair of peopleAt(turn, seats)) {
    chair.server = server;
    chair.droppedAt = null;
    if (chair.seat.presence !== "away") continue;
    chair.workedAt = turn.now;
    turn.changeSeat(chair, { presence: "here" });
  }
}

function disconnect(turn: Turn, seats: readonly SeatId[], server: string): void {
  for (const chair of peopleAt(turn, seats)) {
    // The person may already have come back through another server.
    if (chair.server !== server) continue;
    chair.server = null;
    chair.droppedAt = turn.now;
  }
}

function goAway(turn: Turn, seats: readonly SeatId[]): void {
  for (const chair of peopleAt(turn, seats)) {
    if (chair.seat.presence !== "here") continue;
    if (chair.server !== null) disconnect(turn, [chair.seat.id], chair.server);
    turn.changeSeat(chair, { presence: "away" });
  }
}

function join(turn: Turn, seat: Seat, replacesBot: boolean): Refusal | null {
  if (turn.isOver) return { refused: "over" };
  const { about } = turn.game;
  const seated = turn.table.chairs.filter((chair) => chair.seat.presence !== "left");
  const isFull = seated.length >= about.seats(turn.table.settings).max;
  if (!about.takesLatecomers || isFull || chairOf(turn.table, seat.id)) return { refused: "noRoom" };
  turn.table.chairs.push(newChair(seat, turn.now));
  turn.send({ type: "seat", seat });
  const filler = seated.find((chair) => chair.seat.bot !== null);
  if (replacesBot && filler) turn.changeSeat(filler, { presence: "left" });
  return null;
}

function leave(turn: Turn, seats: readonly SeatId[]): void {
  const leavers = peopleAt(turn, seats);
  if (leavers.length === 0 || turn.isOver) return;
  if (leavers.length === turn.people.length) {
    turn.send({ type: "finish" });
    return;
  }
  for (const chair of leavers) {
    chair.server = null;
    chair.droppedAt = null;
    // A5: the one who stays still gets their game.
    const takenOver = !turn.game.about.cooperative && isTwoPlayer(turn.table);
    turn.changeSeat(chair, takenOver ? { bot: STAND_IN, presence: "here" } : { presence: "left" });
  }
}

function take(turn: Turn, input: TableInput): Refusal | null {
  // An outage corrects the clock, so it must come before any deadline is read from it.
  if (input.type === "outage") turn.table.clock = skipOutage(turn.table.clock, input.lostMs);
  turn.catchUp();
  switch (input.type) {
    case "move":
      return takeMove(turn, input);
    case "join":
      return join(turn, input.seat, input.replacesBot ?? false);
    case "next":
    case "finish":
      return turn.send({ type: input.type });
    case "connect":
      connect(turn, input.seats, input.server);
      return null;
    case "disconnect":
      disconnect(turn, input.seats, input.server);
      return null;
    case "change":
      for (const chair of peopleAt(turn, [input.seat])) turn.changeSeat(chair, input.profile);
      return null;
    case "away":
      goAway(turn, input.seats);
      return null;
    case "leave":
      leave(turn, input.seats);
      return null;
    case "pause":
      turn.table.paused = input.paused;
      return null;
    case "tick":
    case "outage":
      return null;
  }
}

/** The one way in which a match changes. Whatever was due happens first; the given table is left as it was. */
export function advance(
  game: AnyGame,
  table: Table,
  input: TableInput,
  wall: WallTime,
  learners: Learners = {},
): Advanced {
  const turn = new Turn(game, table, wall, learners);
  const refusal = take(turn, input);
  turn.catchUp();
  return { table: turn.table, work: turn.work, refusal, learners: turn.learners };
}
