import { describe, expect, test } from "vitest";
import type { AnyGame } from "@/lib/games/contract";
import { getItEarly } from "@/lib/games/get-it-early";
import { numberHunt } from "@/lib/games/number-hunt";
import { tablePace } from "@/lib/games/pace";
import { advance, type TableInput } from "@/lib/games/table/advance";
import { readClock } from "@/lib/games/table/clock";
import { dueAt } from "@/lib/games/table/due";
import { seatAt, Simulation } from "@/lib/games/table/simulation";
import { openTable } from "@/lib/games/table/table";
import { botSeats, sharedResult } from "@/lib/games/together";
import { seedFromNumber } from "@/lib/maths/random";
import { tableOf } from "./get-it/table";
import { begin, GOLD } from "./number-hunt/play";

const SEED = seedFromNumber(1);
const CONNECT = { type: "connect", server: "a" } as const;

/** A Number Hunt for two to which nobody has connected yet. */
function unattended(game: AnyGame = numberHunt) {
  const hunt = {
    table: openTable(game, GOLD, [seatAt(0), seatAt(1)], SEED),
    at(wall: number, input: TableInput) {
      const { table, refusal } = advance(game, hunt.table, input, wall);
      hunt.table = table;
      return refusal;
    },
    due: () => dueAt(game, hunt.table),
  };
  return hunt;
}

const presences = ({ table }: { table: { chairs: { seat: { presence: string } }[] } }) =>
  table.chairs.map(({ seat }) => seat.presence);

describe("the clock", () => {
  test("A5: the first to arrive waits 8 s for the others, and can make no move meanwhile", () => {
    const hunt = unattended();
    expect(hunt.due()).toBeNull();
    hunt.at(1_000, { ...CONNECT, seats: [0] });
    const move = { type: "move", seat: 0, moveId: "m", question: "0", move: { type: "help" } } as const;
    expect([hunt.at(8_999, move), hunt.due()]).toEqual([{ refused: "notBegun" }, 9_000]);
    expect(readClock(hunt.table.clock, 8_999)).toBe(0);
    hunt.at(9_000, { type: "tick" });
    expect(hunt.table.clock).toEqual({ status: "running", zeroAt: 9_000 });
  });

  test("A5: a match begins as soon as all are there, and the wait starts again if the first one goes", () => {
    const hunt = unattended();
    hunt.at(1_000, { ...CONNECT, seats: [0] });
    hunt.at(2_000, { type: "disconnect", seats: [0], server: "a" });
    expect(hunt.due()).toBeNull();
    hunt.at(60_000, { ...CONNECT, seats: [1] });
    expect(hunt.due()).toBe(68_000);
    hunt.at(61_000, { ...CONNECT, seats: [0] });
    expect(hunt.table.clock).toEqual({ status: "running", zeroAt: 61_000 });
  });

  test("a match that is ended before it has begun is due nothing", () => {
    const hunt = unattended();
    hunt.at(1_000, { ...CONNECT, seats: [0] });
    hunt.at(2_000, { type: "finish" });
    expect(hunt.due()).toBeNull();
  });

  test("a pause takes no move, and gives back the time that was left", () => {
    const match = begin();
    match.wait(5_000);
    match.input({ type: "pause", paused: true });
    match.wait(600_000);
    expect(match.play(0, { type: "flip", place: 0 })).toEqual({ refused: "paused" });
    match.input({ type: "pause", paused: false });
    expect(dueAt(numberHunt, match.table)).toBe(match.wall + 10_000);
  });

  test("nobody loses a turn to an outage, and one while the clock stands still changes nothing", () => {
    const match = begin();
    match.wall += 60_000;
    match.input({ type: "outage", lostMs: 55_000 });
    expect([match.state.phase.name, dueAt(numberHunt, match.table)]).toEqual(["flip", match.wall + 10_000]);
    match.disconnect(0, 1);
    const stopped = match.table.clock;
    match.input({ type: "outage", lostMs: 55_000 });
    expect(match.table.clock).toEqual(stopped);
  });

  test("a game that never gets past its deadline fails, and does not hang", () => {
    const hunt = unattended({ ...numberHunt, nextDeadline: () => 0, apply: (state) => ({ state, attempts: [] }) });
    expect(() => hunt.at(0, { ...CONNECT, seats: [0, 1] })).toThrow("keeps asking for a deadline");
  });

  test("A3: neither a bot nor someone who has left slows a table, but someone who is away does", () => {
    const slow = { pace: "untimed" } as const;
    const others = [{ bot: "easy" }, { presence: "left" }, { presence: "away" }] as const;
    expect(others.map((other) => tablePace([seatAt(0), seatAt(1, { ...slow, ...other })]))).toEqual([
      "standard",
      "standard",
      "untimed",
    ]);
    expect(tablePace([])).toBe("standard");
  });
});

describe("moves", () => {
  test("nobody moves for a bot or an empty seat, nor after the end", () => {
    const match = begin({}, [{}, { bot: "easy" }]);
    const flip = { type: "flip", place: 0 } as const;
    expect([match.play(1, flip), match.play(2, flip)]).toEqual([{ refused: "notSeated" }, { refused: "notSeated" }]);
    match.input({ type: "finish" });
    const late = [match.play(0, flip, "an old question"), match.input({ type: "next" })];
    expect(late).toEqual([{ refused: "over" }, { refused: "over" }]);
  });

  test("A4: each of a player's latest 24 moves counts once, however many came between", () => {
    const table = tableOf({ cards: [7, 8] });
    const send = (id: number) => {
      const move = { type: "step", ...table.sum(0, "7 * 8"), answer: "54" };
      table.match.input({ type: "move", seat: 0, moveId: `m${id}`, question: "round 1", move });
    };
    for (let id = 0; id < 25; id++) send(id);
    send(1);
    expect(table.steps(0)).toHaveLength(25);
    expect(table.match.table.chairs[0]!.receipts).toHaveLength(24);
  });

  test("time practised is the time since a player's last attempt, up to 90 s, and never another's", () => {
    const table = tableOf({ variant: "basic", thinkingSeconds: null, cards: [7, 8], targets: [56, 15] });
    for (const ms of [4_000, 6_000, 200_000]) {
      table.match.wait(ms);
      table.step(0, "7 * 8 = 54");
    }
    table.match.wait(2_000);
    table.type(0, "7 * 8");
    expect(table.match.work.map(({ seat, practisedMs }) => [seat, practisedMs])).toEqual([
      [0, 4_000],
      [0, 6_000],
      [0, 90_000],
      [0, 2_000],
      [1, 0],
    ]);
  });

  test("A5: time away is not time practised, though a dropped connection of a few seconds is", () => {
    const table = tableOf({ seats: 3, thinkingSeconds: null, cards: [7, 8] });
    for (const awayMs of [30_000, 5_000]) {
      table.match.disconnect(0);
      table.match.wait(awayMs);
      table.match.connect(0);
      table.match.wait(1_000);
      table.step(0, "7 * 8 = 54");
    }
    expect(table.match.work.map(({ practisedMs }) => practisedMs)).toEqual([1_000, 6_000]);
  });
});

describe("coming and going", () => {
  test("A5: a player who is back through another server is not dropped by the first", () => {
    const { match } = tableOf({ seats: 3 });
    match.input({ type: "connect", seats: [0], server: "other" });
    match.disconnect(0, 1);
    match.wait(20_000);
    expect(presences(match)).toEqual(["here", "away", "here"]);
  });

  test("A5: a player can be marked away at once, and a move of theirs brings them back", () => {
    const table = tableOf({ seats: 3 });
    table.match.input({ type: "away", seats: [1] });
    expect(presences(table.match)).toEqual(["here", "away", "here"]);
    expect(table.match.table.chairs.map(({ server }) => server !== null)).toEqual([true, false, true]);
    expect(table.match.table.chairs[1]!.bot).toBeNull();
    table.ask(1);
    expect(presences(table.match)).toEqual(["here", "here", "here"]);
  });

  test("A5: nothing that befalls a player who is away is recorded as their work", () => {
    const table = tableOf({ seats: 3, variant: "basic", cards: [7, 8], targets: [56] });
    table.match.input({ type: "away", seats: [1] });
    table.type(0, "7 * 8");
    expect(table.match.work.map(({ seat }) => seat)).toEqual([0, 2]);
  });

  test("A5: a bot takes over only the last rival, and the match ends when the last person leaves", () => {
    const { match } = tableOf({ seats: 3 });
    match.input({ type: "leave", seats: [2] });
    match.input({ type: "leave", seats: [1] });
    match.input({ type: "leave", seats: [1] });
    expect(presences(match)).toEqual(["here", "here", "left"]);
    expect([match.table.chairs.map(({ seat }) => seat.bot), match.result]).toEqual([[null, "easy", null], null]);
    match.input({ type: "leave", seats: [0] });
    expect(match.result).toMatchObject({ cutShort: true });
  });

  test("a bot gives way to a latecomer only when asked to, and one bot at a time", () => {
    const { match } = tableOf({ seats: [{}, { bot: "easy" }, { bot: "hard" }] });
    match.input({ type: "join", seat: seatAt(3) });
    expect(presences(match)).toEqual(["here", "here", "here", "here"]);
    match.input({ type: "join", seat: seatAt(4), replacesBot: true });
    expect(presences(match)).toEqual(["here", "left", "here", "here", "here"]);
    for (const id of [5, 6]) match.input({ type: "join", seat: seatAt(id), replacesBot: true });
    expect(presences(match)).toEqual(["here", "left", "left", "here", "here", "here", "here"]);
    expect(match.table.chairs.filter(({ bot }) => bot)).toEqual([]);
  });

  test("a latecomer gets no chair at a full table, in a game for one, or in a seat that is taken", () => {
    const six = [0, 1, 2, 3, 4, 5].map((id) => seatAt(id));
    const early = new Simulation(getItEarly, { stars: 5 }, six, SEED);
    const closed = [tableOf({ seats: 6 }).match, early, tableOf({ variant: "practice", seats: 1 }).match, begin()];
    for (const match of closed) {
      const { chairs } = match.table;
      expect(match.input({ type: "join", seat: seatAt(6) })).toEqual({ refused: "noRoom" });
      expect(match.table.chairs).toEqual(chairs);
    }
    const { match } = tableOf({ seats: 6 });
    match.input({ type: "leave", seats: [5] });
    expect([5, 6].map((id) => match.input({ type: "join", seat: seatAt(id) }))).toEqual([{ refused: "noRoom" }, null]);
    match.input({ type: "finish" });
    expect(match.input({ type: "join", seat: seatAt(7) })).toEqual({ refused: "over" });
  });
});

test("N22, S14: a team shares its stars, wins only by finishing, and is no team if it is one child", () => {
  const scores = [0, 1].map((seat) => ({ seat, score: 3 }));
  expect(sharedResult([0, 1], 3, true)).toEqual({ winners: [], scores, cutShort: true, together: true });
  expect(sharedResult([0], 5, false)).toMatchObject({ winners: [0], together: false });
  expect(botSeats([seatAt(0), seatAt(1, { bot: "easy" }), seatAt(2, { presence: "away" })])).toEqual([1, 2]);
});
