import { useEffect, useMemo, useSyncExternalStore } from "react";
import type { Millis, Refusal } from "@/lib/games/contract";
import type { SeatId } from "@/lib/games/seat";
import type { MatchSnapshot } from "@/lib/live/protocol";
import { afterPaint } from "./after-paint";
import { Outbox } from "./outbox";
import { watchFeed } from "./use-feed";

type Seen = MatchSnapshot | "loading" | "gone";

/** One match as this browser knows it. */
export class MatchLink {
  private seen: Seen = "loading";
  private heardAt = 0;
  /** A tap is waiting to be drawn. A quick answer to it waits too, or the tap would not show until both were ready. */
  private drawing: Promise<void> | null = null;
  private readonly listeners = new Set<() => void>();
  private readonly outbox: Outbox;

  constructor(private readonly matchId: string) {
    this.outbox = new Outbox(matchId);
  }

  /** Counts on from what the server last sent, never from this device's date. */
  readonly clock = {
    now: (): Millis => {
      if (typeof this.seen === "string") return 0;
      const { now, running } = this.seen.clock;
      return running ? now + performance.now() - this.heardAt : now;
    },
  };

  readonly play = async (seat: SeatId, move: unknown): Promise<Refusal | null> => {
    const question = typeof this.seen === "string" ? undefined : this.seen.play?.questions[seat];
    if (question === undefined) return { refused: "late" };
    this.drawing ??= afterPaint().then(() => void (this.drawing = null));
    const refusal = await this.outbox.add({ seat, question, move });
    await this.drawing;
    return refusal;
  };

  readonly read = (): Seen => this.seen;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  connect(): () => void {
    const stopWatching = watchFeed(
      "match",
      { matchId: this.matchId },
      (snapshot) => this.hear(snapshot),
      () => this.hear("gone"),
    );
    const stopSending = this.outbox.open();
    return () => {
      stopSending();
      stopWatching();
    };
  }

  private hear(seen: Seen): void {
    const heardAt = performance.now();
    const show = (): void => {
      this.seen = seen;
      this.heardAt = heardAt;
      for (const listener of this.listeners) listener();
    };
    if (this.drawing) void this.drawing.then(show);
    else show();
  }
}

/** Watches a match, which for a player is to be present at it. With `ready` false it does not yet. */
export function useMatch(matchId: string, ready: boolean): { seen: Seen } & Pick<MatchLink, "clock" | "play"> {
  const link = useMemo(() => new MatchLink(matchId), [matchId]);
  useEffect(() => (ready ? link.connect() : undefined), [link, ready]);
  const seen = useSyncExternalStore(link.subscribe, link.read, link.read);
  return { seen, clock: link.clock, play: link.play };
}
