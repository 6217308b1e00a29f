import { log } from "@/lib/server/log";
import { holderOf } from "@/lib/server/matches/stored";
import { isProblem } from "@/lib/server/problem";
import type { Topic } from "@/lib/server/signals";
import { restStretch, spareTime } from "@/lib/server/spare-time";
import type { Attendance } from "./attendance";
import type { Feed, Reader, Unwatch, Watcher } from "./feed";
import { StaleHistory } from "./stale-history";

const RETRY_MS = 1000;

/** Keeps one watcher up to date. However often it is stale, it reads one at a time and sends only what differs. */
class Watch {
  topics: Topic[] = [];
  private sent = "";
  /** The topics that have gone stale since the last read began. Null if anything may have changed. */
  private stale: Set<Topic> | null = null;
  private standsStill = false;
  private readonly reader: Reader<unknown, unknown>;
  private state: "fresh" | "waiting" | "reading" | "staleAgain" | "ended" = "reading";
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly name: string,
    private readonly feed: Feed<unknown, unknown>,
    private readonly params: unknown,
    private readonly watcher: Watcher,
    private readonly follow: (watch: Watch, topics: Topic[]) => void,
    private readonly history: StaleHistory,
  ) {
    this.reader = feed.reader?.() ?? feed;
  }

  async begin(): Promise<void> {
    await this.read();
    this.rest();
  }

  /** With no topic, anything may have changed. */
  markStale(topic?: Topic): void {
    if (topic) this.stale?.add(topic);
    else this.stale = null;
    if (this.state === "reading") this.state = "staleAgain";
    if (this.state === "fresh") this.readSoon();
  }

  end(): void {
    this.state = "ended";
    clearTimeout(this.timer);
    this.follow(this, []);
  }

  private hasEnded(): boolean {
    return this.state === "ended";
  }

  private readSoon(): void {
    this.state = "waiting";
    clearTimeout(this.timer);
    void spareTime().then(() => this.readAgain());
  }

  private async read(): Promise<void> {
    const { feed, params, watcher, stale } = this;
    this.stale = new Set();
    const mark = this.history.mark;
    const data = await this.reader.read(watcher.actor, params, stale);
    if (this.hasEnded()) return;
    const topics = feed.topics(watcher.actor, params, data);
    // A topic that was not yet followed may have gone stale during the read.
    const isNew = (topic: Topic): boolean => !this.topics.includes(topic);
    if (topics.some((topic) => isNew(topic) && this.history.since(mark, topic))) this.markStale();
    if (topics.join() !== this.topics.join()) this.follow(this, topics);
    this.standsStill = feed.standsStill?.(data) ?? false;
    const json = JSON.stringify(data);
    if (json !== this.sent) watcher.send(data, json);
    this.sent = json;
  }

  private async readAgain(): Promise<void> {
    if (this.hasEnded()) return;
    this.state = "reading";
    try {
      await this.read();
      this.rest();
    } catch (error) {
      if (this.hasEnded()) return;
      if (isProblem(error)) return this.watcher.gone();
      log.error({ err: error, feed: this.name, topic: this.topics[0] }, "A feed could not be read");
      this.markStale();
      this.rest(RETRY_MS);
    }
  }

  private rest(restMs: number = (this.feed.restMs ?? 0) * restStretch()): void {
    this.later(restMs, () => {
      const again = this.state === "staleAgain";
      this.state = "fresh";
      if (again) this.readSoon();
      else if (this.feed.refreshMs && !this.standsStill) this.later(this.feed.refreshMs, () => this.markStale());
    });
  }

  private later(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    if (this.state !== "ended") this.timer = setTimeout(then, ms);
  }
}

/** Every feed that is being watched through this server. */
export class FeedWatches {
  private readonly byTopic = new Map<Topic, Set<Watch>>();
  private readonly history = new StaleHistory();

  constructor(private readonly attendance: Attendance) {}

  async watch(name: string, feed: Feed<unknown, unknown>, unparsed: unknown, watcher: Watcher): Promise<Unwatch> {
    const params = feed.params.parse(unparsed);
    const watch = new Watch(name, feed, params, watcher, (which, topics) => this.follow(which, topics), this.history);
    await watch.begin();
    const attend = feed.attend?.bind(feed, watcher.actor, params);
    const leave = attend && this.attendance.enter(JSON.stringify([name, holderOf(watcher.actor), params]), attend);
    return () => {
      watch.end();
      leave?.();
    };
  }

  markStale(topic: Topic): void {
    this.history.add(topic);
    for (const watch of this.byTopic.get(topic) ?? []) watch.markStale(topic);
  }

  markAllStale(): void {
    this.history.addEverything();
    for (const watches of this.byTopic.values()) for (const watch of watches) watch.markStale();
  }

  private follow(watch: Watch, topics: Topic[]): void {
    for (const topic of watch.topics) {
      const watches = this.byTopic.get(topic);
      watches?.delete(watch);
      if (watches?.size === 0) this.byTopic.delete(topic);
    }
    watch.topics = topics;
    for (const topic of topics) this.byTopic.set(topic, (this.byTopic.get(topic) ?? new Set()).add(watch));
  }
}
