import type { ZodType } from "zod";
import type { Actor } from "@/lib/server/auth/actor";
import type { Topic } from "@/lib/server/signals";

export interface Reader<Params, Data> {
  /** `stale` holds the topics that have gone stale since its last read, and is null if anything may have changed. */
  read(actor: Actor, params: Params, stale: ReadonlySet<Topic> | null): Promise<Data>;
}

/** Something that a page watches. It is read when the watch begins and whenever one of its topics is stale. */
export interface Feed<Params, Data> {
  params: ZodType<Params>;
  /** Checks who is asking every time, and throws "notFound" if it is not theirs to see. */
  read(actor: Actor, params: Params): Promise<Data>;
  /** Makes a reader for one watch, which stands in for `read` and may keep what it has read. */
  reader?(): Reader<Params, Data>;
  topics(actor: Actor, params: Params, data: Data): Topic[];
  /** The least time between two reads, for a feed whose topics are often stale. */
  restMs?: number;
  /** For data that changes as time passes: read it again this often. */
  refreshMs?: number;
  /** Whether this data is of a kind that time does not change, so that `refreshMs` does not apply. */
  standsStill?(data: Data): boolean;
  /** Told when a person's first tab begins to watch, and when their last one stops. */
  attend?(actor: Actor, params: Params, present: boolean): Promise<void>;
}

/** One browser's end of a watch. */
export interface Watcher<Data = unknown> {
  actor: Actor;
  /** `json` is the same data, from a sender that has already written it out. */
  send: (data: Data, json?: string) => void;
  gone: () => void;
}

export type Unwatch = () => void;
