import { randomBytes } from "node:crypto";
import type { Learners, Refusal } from "@/lib/games/contract";
import { gameOf } from "@/lib/games/settings-for";
import { advance, type TableInput } from "@/lib/games/table/advance";
import { openTable } from "@/lib/games/table/table";
import type { Work } from "@/lib/games/table/turn";
import type { Transaction } from "@/lib/server/db/client";
import { insertRows } from "@/lib/server/db/insert";
import { freshSeed } from "@/lib/server/fresh-seed";
import { seatedLearners } from "@/lib/server/learning/seated";
import { creditHomework, creditsOf, topicOf, type Credit } from "@/lib/server/homework/credit";
import { log } from "@/lib/server/log";
import { Problem } from "@/lib/server/problem";
import { recordAttempts, type AttemptRecord } from "@/lib/server/reports/record";
import { signals, stale } from "@/lib/server/signals";
import { seatFor, seatRowFor, type MatchPlan, type PersonPlan } from "./plan";
import { loadShared, writeMatches, type SeatRow, type StoredMatch } from "./stored";
import { recordsOf } from "./work";

export const NO_SUCH_MATCH = "That game is not here any more.";

/** All that one transaction does to matches. Nobody hears of it until `announce`, which follows the commit. */
export class Batch {
  /** Null for a match that is missing or damaged. */
  private readonly loaded = new Map<string, StoredMatch | null>();
  private readonly changed = new Map<StoredMatch, Work[]>();
  /** For the matches whose game adapts at every move. */
  private readonly learners = new Map<StoredMatch, Learners>();
  private readonly news: (() => void)[] = [];

  constructor(
    readonly tx: Transaction,
    /** The one moment at which everything in the batch happens. */
    readonly wall: number,
  ) {}

  /** Those of the matches that can be read, as this batch has left them so far. */
  async load(ids: readonly string[]): Promise<StoredMatch[]> {
    const distinct = [...new Set(ids)];
    const wanted = distinct.filter((id) => !this.loaded.has(id));
    for (const id of wanted) this.loaded.set(id, null);
    const matches = wanted.length > 0 ? await loadShared(this.tx, wanted) : [];
    for (const match of matches) this.loaded.set(match.id, match);
    const adapting = matches.filter(({ game, table }) => gameOf(game).about.adapts?.(table.settings) === "always");
    for (const [match, learners] of await seatedLearners(this.tx, adapting, this.wall))
      this.learners.set(match, learners);
    return distinct.flatMap((id) => this.loaded.get(id) ?? []);
  }

  async match(id: string): Promise<StoredMatch> {
    const [match] = await this.load([id]);
    if (!match) throw new Problem("notFound", NO_SUCH_MATCH);
    return match;
  }

  /** Deals a match, and answers its id. The caller has checked that these people may play. */
  async open({ game, mode, settings, players, classId = null, sessionId = null }: MatchPlan): Promise<string> {
    const id = randomBytes(12).toString("hex");
    const seats = players.map((player, seat) => seatFor(player, seat, players));
    const rows = players.flatMap((player, seat) => ("holder" in player ? [seatRowFor(player, id, seat)] : []));
    const learners = classId && gameOf(game).about.adapts?.(settings) ? await this.learnersAtStart(classId, rows) : {};
    const table = openTable(gameOf(game), settings, seats, freshSeed(), learners);
    const now = new Date(this.wall);
    const state = JSON.stringify(table);
    await insertRows(this.tx, "Match", [{ id, game, mode, classId, sessionId, state, createdAt: now, updatedAt: now }]);
    await insertRows(this.tx, "Seat", rows);
    return id;
  }

  /** If the rules throw, the match is as it was. */
  send(match: StoredMatch, input: TableInput): Refusal | null {
    const { table, work, refusal, learners } = advance(
      gameOf(match.game),
      match.table,
      input,
      this.wall,
      this.learners.get(match),
    );
    this.learners.set(match, learners);
    match.table = table;
    this.changed.set(match, [...(this.changed.get(match) ?? []), ...work]);
    return refusal;
  }

  /** For an input that goes to many matches, of which one that throws must not fail the others. */
  sendSafely(match: StoredMatch, input: TableInput): void {
    try {
      this.send(match, input);
    } catch (error) {
      log.error({ err: error, matchId: match.id }, "A game's rules failed");
    }
  }

  /** Seats a latecomer, if there is room. With `replacesBot`, a bot that was making up the numbers gives way. */
  async join(match: StoredMatch, person: PersonPlan, replacesBot: boolean): Promise<boolean> {
    const { about } = gameOf(match.game);
    const { chairs, settings } = match.table;
    if (chairs.filter(({ seat }) => seat.presence !== "left").length >= about.seats(settings).max) return false;
    const seat = seatFor(person, chairs.length, []);
    if (this.send(match, { type: "join", seat, replacesBot })) return false;
    const row = seatRowFor(person, match.id, seat.id);
    await insertRows(this.tx, "Seat", [row]);
    match.seats.push(row);
    return true;
  }

  /** These matches cannot be read. A lesson that has pupils at one is tended, which deals them another. */
  async reseatFrom(matchIds: string[]): Promise<void> {
    if (matchIds.length === 0) return;
    const where = { kind: "live", endedAt: null, participants: { some: { matchId: { in: matchIds } } } };
    await this.tx.session.updateMany({ where, data: { tendAt: new Date(this.wall) } });
  }

  afterCommit(tell: () => void): void {
    this.news.push(tell);
  }

  /** Writes what has changed, with its attempts. Answers the matches that another server wrote first. */
  async save(): Promise<Set<string>> {
    const beaten = new Set<string>();
    const records: AttemptRecord[] = [];
    const credits: Credit[] = [];
    // In one order for every writer, so that two servers cannot deadlock.
    const matches = [...this.changed.keys()].sort((a, b) => (a.id < b.id ? -1 : 1));
    const finishing = matches.filter(({ finishedAt, game, table }) => !finishedAt && gameOf(game).result(table.state));
    for (const match of finishing) match.finishedAt = new Date(this.wall);
    const written = await writeMatches(this.tx, matches, this.wall);
    for (const match of matches) {
      const [work = [], finishes] = [this.changed.get(match), finishing.includes(match)];
      if (!written.has(match.id)) {
        beaten.add(match.id);
        continue;
      }
      const own = recordsOf(match, work, this.wall);
      records.push(...own);
      credits.push(...creditsOf(match, own, finishes, this.wall));
      if (finishes) await this.wakeSession(match);
      this.afterCommit(() => {
        signals().emit("matchChanged", match);
        if (match.sessionId) stale(`session:${match.sessionId}`);
      });
    }
    this.changed.clear();
    await recordAttempts(this.tx, records);
    await creditHomework(this.tx, credits);
    this.afterCommit(() => stale(...credits.map(({ pupilId }) => topicOf(pupilId))));
    return beaten;
  }

  announce(): void {
    for (const tell of this.news) tell();
  }

  private async learnersAtStart(classId: string, seats: SeatRow[]): Promise<Learners> {
    const { timeZone } = await this.tx.class.findUniqueOrThrow({ where: { id: classId }, select: { timeZone: true } });
    const [learners = {}] = (await seatedLearners(this.tx, [{ timeZone, seats }], this.wall)).values();
    return learners;
  }

  /** A live session has pupils to seat again. */
  private async wakeSession({ sessionId: id, mode }: StoredMatch): Promise<void> {
    if (id === null || mode !== "live") return;
    await this.tx.session.updateMany({ where: { id, endedAt: null }, data: { tendAt: new Date(this.wall) } });
  }
}
