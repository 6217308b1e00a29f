import type { IncomingMessage } from "node:http";
import { setTimeout as rest } from "node:timers/promises";

/** For all refused bodies together. */
const BYTES_A_MS = 10_000;
/** By then the refusal has long been sent, and the connection is closed. */
const LONGEST_MS = 5000;

/** A browser shows a refusal only once it has sent all that it meant to, and Node would take that in at any speed. */
export class Discarder {
  private reading = 0;

  async discard(request: IncomingMessage): Promise<void> {
    this.reading++;
    const timer = setTimeout(() => request.destroy(), LONGEST_MS).unref();
    try {
      for await (const chunk of request as AsyncIterable<Buffer>) {
        await rest((chunk.length * this.reading) / BYTES_A_MS, undefined, { ref: false });
      }
    } catch {
      // The connection has been closed, by either end.
    }
    clearTimeout(timer);
    this.reading--;
  }
}
