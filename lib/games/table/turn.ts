import type { Attempt } from "@/lib/learning/attempts";
import { learn } from "@/lib/learning/learner";
import type { Level } from "@/lib/learning/levels";
import { isRefusal, type AnyGame, type GameEvent, type Learners, type Millis, type Refusal } from "../contract";
import type { Seat, SeatId } from "../seat";
import { updateBots } from "./bots";
import { clockFor, readClock, type WallTime } from "./clock";
import { nextDue, type Due } from "./due";
import { chairOf, type Chair, type Table } from "./table";

/** The most time that one attempt can earn, so that an idle tab earns nothing. */
const MOST_PRACTISED_MS = 90_000;

/** Rules that keep asking for a deadline already past would otherwise hang the server. */
const MOST_DUE_AT_ONCE = 100;

/** An attempt by a person, with the time practised that it earns. */
export interface Work {
  seat: SeatId;
  level: Level;
  attempt: Attempt;
  practisedMs: Millis;
}

/** One input's changes to a copy of a table. */
export class Turn {
  readonly table: Table;
  readonly work: Work[] = [];

  constructor(
    readonly game: AnyGame,
    table: Table,
    private readonly wall: WallTime,
    public learners: Learners,
  ) {
    this.table = { ...table, chairs: table.chairs.map((chair) => ({ ...chair })) };
  }

  get now(): Millis {
    return readClock(this.table.clock, this.wall);
  }

  get isOver(): boolean {
    return this.game.result(this.table.state) !== null;
  }

  get people(): Chair[] {
    return this.table.chairs.filter(({ seat }) => seat.bot === null && seat.presence !== "left");
  }

  /** Gives the game an event. `mover` is the chair of the person whose own move it is. */
  send(event: GameEvent<unknown>, mover?: Chair): Refusal | null {
    if (this.isOver) return { refused: "over" };
    const before = this.table.state;
    const applied = this.game.apply(before, event, { now: this.now, wall: this.wall, learners: this.learners });
    if (isRefusal(applied)) return applied;
    this.table.state = applied.state;
    for (const { seat, attempt } of applied.attempts) this.record(seat, attempt, mover);
    updateBots(this.game, this.table, before, this.now);
    return null;
  }

  changeSeat(chair: Chair, change: Partial<Seat>): void {
    chair.seat = { ...chair.seat, ...change };
    this.send({ type: "seat", seat: chair.seat });
  }

  private setClock(): void {
    const { people } = this;
    const connected = this.table.paused ? 0 : people.filter((chair) => chair.server !== null).length;
    this.table.clock = clockFor(this.table.clock, { connected, seated: people.length }, this.wall);
  }

  /** Lets all that is due happen, in order. */
  catchUp(): void {
    this.setClock();
    for (let count = 0; count < MOST_DUE_AT_ONCE; count++) {
      const due = nextDue(this.game, this.table);
      if (!due || due.at > this.now) return;
      this.happen(due);
    }
    throw new Error("The game keeps asking for a deadline that has passed");
  }

  private happen(due: Due): void {
    if (due.type === "deadline") this.send({ type: "deadline" });
    else if (due.type === "absence") this.changeSeat(due.chair, { presence: "away" });
    else this.wakeBot(due.chair);
  }

  private wakeBot(chair: Chair): void {
    if (!chair.bot?.plan) return;
    const { move } = chair.bot.plan;
    chair.bot = { ...chair.bot, plan: null };
    const refusal = this.send({ type: "move", seat: chair.seat.id, move });
    if (refusal) updateBots(this.game, this.table, this.table.state, this.now);
  }

  private record(seat: SeatId, attempt: Attempt, mover: Chair | undefined): void {
    const chair = chairOf(this.table, seat);
    // A5: nothing that a bot does, or that befalls an empty seat, is a person's work.
    if (!chair || chair.seat.bot !== null || chair.seat.presence === "away" || chair.bot !== null) return;
    const own = chair === mover;
    const practisedMs = own ? Math.min(MOST_PRACTISED_MS, Math.max(0, this.now - chair.workedAt)) : 0;
    if (own) chair.workedAt = this.now;
    this.work.push({ seat, level: chair.seat.level, attempt, practisedMs });
    const learner = this.learners[seat];
    if (learner) this.learners = { ...this.learners, [seat]: learn(learner, [attempt], chair.seat.level) };
  }
}
