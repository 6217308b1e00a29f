import type { SeatId } from "@/lib/games/seat";
import type { MatchSnapshot } from "@/lib/live/protocol";
import { log } from "@/lib/server/log";
import { shareWith } from "@/lib/server/matches/sharing";
import { facesAt, pupilIdsOf, snapshotOf, type Faces } from "@/lib/server/matches/snapshot";
import { holderOf, seatsHeld, type StoredMatch } from "@/lib/server/matches/stored";
import type { Watcher } from "./feed";

const RETRY_MS = 1000;
const NO_CLOCK = { now: 0, running: false };

export interface Visitor extends Watcher<MatchSnapshot> {
  /** Told at every change of an unfinished match which seats are theirs. */
  sit: (seats: SeatId[]) => void;
}

/** Those who watch one match through this server, with what each was last sent. */
export class Room {
  readonly visitors = new Map<Visitor, object | string | null>();
  match: StoredMatch | null = null;
  private faces: Faces = new Map();
  /** The pupils whom `faces` names. */
  private named = "";
  private retry: NodeJS.Timeout | undefined;

  update(latest: StoredMatch): void {
    const match = this.match && this.match.seq > latest.seq ? this.match : latest;
    this.match = match;
    if (!match.finishedAt) for (const { sit, actor } of this.visitors.keys()) sit(seatsHeld(match, holderOf(actor)));
    if (pupilIdsOf(match).join() === this.named) this.publish(match);
    else this.rename();
  }

  rename(): void {
    const { match } = this;
    if (!match || this.visitors.size === 0) return;
    facesAt(match)
      .then((faces) => {
        [this.faces, this.named] = [faces, pupilIdsOf(match).join()];
        this.update(match);
      })
      .catch((error: unknown) => {
        log.error({ err: error, matchId: match.id }, "The names at a table could not be read");
        // A table that has been shown nothing makes no move, so no other change need ever come.
        clearTimeout(this.retry);
        this.retry = setTimeout(() => this.rename(), RETRY_MS).unref();
      });
  }

  /** Only to those whose view has changed: that a rival did something unseen is itself a secret. */
  private publish(match: StoredMatch): void {
    const [{ clock }, wall] = [match.table, Date.now()];
    for (const [visitor, sent] of this.visitors) {
      const snapshot = snapshotOf(match, seatsHeld(match, holderOf(visitor.actor)), this.faces, wall);
      // The clock's reading always differs, so what is compared is how it was set.
      const shown = [{ ...snapshot, clock: NO_CLOCK }, clock];
      if (shareWith(sent, shown)) continue;
      this.visitors.set(visitor, shown);
      visitor.send(snapshot);
    }
  }
}
