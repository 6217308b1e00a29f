import type { Socket } from "socket.io";
import { z, ZodError } from "zod";
import type { ClientMessages, Failure, MoveAnswer, ServerMessages } from "@/lib/live/protocol";
import type { Actor } from "@/lib/server/auth/actor";
import { asPupil } from "@/lib/server/auth/as";
import { idSchema } from "@/lib/server/id";
import { isShallow } from "@/lib/server/limits/nesting";
import type { Pace } from "@/lib/server/limits/sockets";
import { log } from "@/lib/server/log";
import { QUEUE_FULL, type MoveQueue } from "@/lib/server/matches/queue";
import { timeMove } from "@/lib/server/metrics/gauges";
import { isProblem, Problem } from "@/lib/server/problem";
import { leaveResult } from "@/lib/server/sessions/place";
import type { Feed, Unwatch, Watcher } from "./feed";
import type { FeedWatches } from "./feed-watches";
import { FEEDS } from "./feeds";
import type { MatchWatches } from "./match-watches";

/** A page needs three or four. */
const MOST_WATCHES = 16;
/** Counted apart, since a watch that is replaced or stopped while it opens is still being read. */
const MOST_OPENING = 2 * MOST_WATCHES;
/** A browser sends one move at a time, and sends it again if the answer is slow. */
const MOST_MOVES_WAITING = 8;

export type LiveSocket = Socket<ClientMessages, ServerMessages, Record<string, never>, { actor: Actor; pace?: Pace }>;

export interface Live {
  queue: MoveQueue;
  matches: MatchWatches;
  feeds: FeedWatches;
}

const shallow = z.unknown().refine((value) => isShallow(value));

const moveSchema = z.object({
  matchId: idSchema,
  seat: z.number().int(),
  moveId: z.string().min(1).max(40),
  question: z.string().max(100),
  move: shallow,
});

const watchSchema = z.object({ id: z.number().int(), feed: z.string().max(40), params: shallow });

const feedsByName = new Map<string, Feed<unknown, unknown>>(Object.entries(FEEDS));

function failureOf(error: unknown): Failure {
  if (error instanceof ZodError || isProblem(error, "invalid")) return { error: "invalid" };
  if (isProblem(error, "tooMany")) return { error: "tooMany" };
  if (isProblem(error)) return { error: "notFound" };
  if (error !== QUEUE_FULL) log.warn({ err: error }, "A socket message could not be answered");
  return { error: "unavailable" };
}

/** A sender is free to leave out the callback, or to put anything in its place. */
function reply<Result>(answer: unknown, work: Promise<Result>, note?: (result: Result | Failure) => void): void {
  void work.catch(failureOf).then((result) => {
    note?.(result);
    if (typeof answer === "function") (answer as (result: unknown) => void)(result);
  });
}

/** `emit` would walk the data for binary parts. A 2 begins an event in socket.io's protocol. */
function update(socket: LiveSocket, id: number, json: string): void {
  if (socket.connected) socket.conn.write(`2["update",${id},${json}]`);
}

/** Answers all that one signed-in browser sends. */
export function answerMessages(socket: LiveSocket, { queue, matches, feeds }: Live): void {
  const { actor, pace } = socket.data;
  /** A watch that is still being opened has no way to stop yet. */
  const watches = new Map<number, { stop?: Unwatch }>();
  let movesWaiting = 0;
  let opening = 0;

  async function move(message: unknown): Promise<MoveAnswer> {
    const { matchId, ...input } = moveSchema.parse(message);
    return paced(async () => ({ refusal: await queue.submit(matchId, { type: "move", ...input }, actor) }));
  }

  async function nextGame(message: unknown): Promise<{ done: true } | Failure> {
    const [pupil, matchId] = [asPupil(actor), idSchema.parse(message)];
    return paced(() => leaveResult(pupil, matchId).then(() => ({ done: true })));
  }

  async function paced<Answer>(work: () => Promise<Answer>): Promise<Answer | Failure> {
    if (movesWaiting >= MOST_MOVES_WAITING) return { error: "unavailable" };
    movesWaiting++;
    try {
      if (pace && !(await pace.move())) return { error: "unavailable" };
      return await work();
    } finally {
      movesWaiting--;
    }
  }

  function unwatch(id: number): void {
    watches.get(id)?.stop?.();
    watches.delete(id);
  }

  function open(name: string, params: unknown, watcher: Watcher): Promise<Unwatch> {
    if (name === "match") return matches.watch(params, watcher);
    const feed = feedsByName.get(name);
    return feed ? feeds.watch(name, feed, params, watcher) : Promise.reject(new Problem("invalid"));
  }

  async function watch(message: unknown): Promise<{ watching: true } | Failure> {
    const { id, feed, params } = watchSchema.parse(message);
    if (opening >= MOST_OPENING) return { error: "unavailable" };
    unwatch(id);
    if (watches.size >= MOST_WATCHES) throw new Problem("tooMany");
    const entry: { stop?: Unwatch } = {};
    watches.set(id, entry);
    const gone = (): void => {
      unwatch(id);
      socket.emit("gone", id);
    };
    opening++;
    try {
      if (pace && !(await pace.watch())) return { error: "unavailable" };
      entry.stop = await open(feed, params, {
        actor,
        send: (data, json = JSON.stringify(data)) => update(socket, id, json),
        gone,
      });
    } catch (error) {
      if (watches.get(id) === entry) watches.delete(id);
      throw error;
    } finally {
      opening--;
    }
    if (watches.get(id) !== entry) entry.stop();
    return { watching: true };
  }

  socket.on("move", (message, answer) => reply<MoveAnswer>(answer, move(message), timeMove()));
  socket.on("nextGame", (message, answer) => reply(answer, nextGame(message)));
  socket.on("watch", (message, answer) => reply(answer, watch(message)));
  socket.on("unwatch", unwatch);
  socket.on("disconnect", () => [...watches.keys()].forEach(unwatch));
}
