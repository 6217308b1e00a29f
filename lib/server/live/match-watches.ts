import { z } from "zod";
import type { SeatId } from "@/lib/games/seat";
import type { MatchSnapshot } from "@/lib/live/protocol";
import { db } from "@/lib/server/db/client";
import { idSchema } from "@/lib/server/id";
import { log } from "@/lib/server/log";
import { matchFor } from "@/lib/server/matches/access";
import { NO_SUCH_MATCH } from "@/lib/server/matches/batch";
import { serverId } from "@/lib/server/matches/lease";
import type { MoveQueue } from "@/lib/server/matches/queue";
import { pupilIdsOf } from "@/lib/server/matches/snapshot";
import { loadShared, type StoredMatch } from "@/lib/server/matches/stored";
import { isProblem, Problem } from "@/lib/server/problem";
import type { Attendance } from "./attendance";
import type { Unwatch, Watcher } from "./feed";
import { Rereader } from "./rereader";
import { Room } from "./room";

const paramsSchema = z.object({ matchId: idSchema });

/** Every match that is being watched through this server. To watch one's own match is to be present at it. */
export class MatchWatches {
  private readonly rooms = new Map<string, Room>();
  private readonly rereader = new Rereader(async (ids) => {
    const watched = ids.filter((id) => this.rooms.has(id));
    if (watched.length > 0) for (const match of await loadShared(db(), watched)) this.matchChanged(match);
  });

  constructor(
    private readonly queue: MoveQueue,
    private readonly attendance: Attendance,
  ) {}

  async watch(unparsed: unknown, watcher: Watcher<MatchSnapshot>): Promise<Unwatch> {
    const { id } = await matchFor(watcher.actor, paramsSchema.parse(unparsed).matchId);
    const taken = new Set<SeatId>();
    const leavings: (() => void)[] = [];
    // A pupil who is taken out and put back has a new seat, while their page may have watched on throughout.
    const sit = (seats: SeatId[]): void => {
      const fresh = seats.filter((seat) => !taken.has(seat));
      for (const seat of fresh) taken.add(seat);
      if (fresh.length > 0) leavings.push(this.takeSeats(id, fresh));
    };
    const visitor = { ...watcher, sit };
    // The room is entered before the match is read, so that no change falls between the two.
    const room = this.rooms.get(id) ?? new Room();
    this.rooms.set(id, room);
    room.visitors.set(visitor, null);
    const unwatch = (): void => {
      room.visitors.delete(visitor);
      if (room.visitors.size === 0) this.rooms.delete(id);
      for (const leave of leavings) leave();
    };
    try {
      const [match] = await loadShared(db(), [id]);
      if (!match) throw new Problem("notFound", NO_SUCH_MATCH);
      room.update(match);
      return unwatch;
    } catch (error) {
      unwatch();
      throw error;
    }
  }

  matchChanged(match: StoredMatch): void {
    try {
      this.rooms.get(match.id)?.update(match);
    } catch (error) {
      log.error({ err: error, matchId: match.id }, "A match could not be shown");
    }
  }

  matchChangedElsewhere(matchId: string, seq: number): void {
    const room = this.rooms.get(matchId);
    if (room && (room.match?.seq ?? -1) < seq) this.rereader.add(matchId);
  }

  /** Reads every match again with its names, and asks again whether each teacher may see it. */
  catchUp(): void {
    for (const [matchId, room] of this.rooms) {
      this.rereader.add(matchId);
      room.rename();
      for (const visitor of room.visitors.keys()) {
        if (visitor.actor.kind !== "teacher") continue;
        matchFor(visitor.actor, matchId).catch((error: unknown) => {
          if (isProblem(error) && room.visitors.has(visitor)) visitor.gone();
        });
      }
    }
  }

  pupilChanged(pupilId: string): void {
    for (const room of this.rooms.values()) if (room.match && pupilIdsOf(room.match).includes(pupilId)) room.rename();
  }

  private takeSeats(matchId: string, seats: SeatId[]): () => void {
    return this.attendance.enter(JSON.stringify([matchId, seats]), (present) =>
      this.queue.submit(matchId, { type: present ? "connect" : "disconnect", seats, server: serverId() }),
    );
  }
}
