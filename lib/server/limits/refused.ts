import { setTimeout as rest } from "node:timers/promises";
import { log } from "@/lib/server/log";
import { countRefusal } from "@/lib/server/metrics/gauges";
import { singleton } from "@/lib/server/runtime";
import type { Sender } from "./sender";

const LOG_EVERY_MS = 60_000;
const HELD_MS = 1000;

export type LimitName =
  | "socketFlood"
  | "socketUnread"
  | "sockets"
  | "newSockets"
  | "requestSize"
  | "requestRate"
  | "requestsWaiting"
  | "newGuests"
  | "passwords";

const loggedAt = singleton("refusals logged", () => new Map<LimitName, number>());

/** Comes before a refusal. What is refused at once is asked for again at once, thousands of times a second. */
export function holdBack(): Promise<void> {
  return rest(HELD_MS, undefined, { ref: false });
}

/** Each refusal is counted, but a line in the log for each would let a flood fill the disk. Addresses are not logged. */
export function noteRefusal(limit: LimitName, { key, isAddress }: Sender): void {
  countRefusal(limit);
  const now = performance.now();
  if (now - (loggedAt.get().get(limit) ?? -Infinity) < LOG_EVERY_MS) return;
  loggedAt.get().set(limit, now);
  log.warn({ limit, sender: isAddress ? "a guest or visitor" : key }, "Someone went past a limit");
}
