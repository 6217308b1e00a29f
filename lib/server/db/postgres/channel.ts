import { createAdapter } from "@socket.io/postgres-adapter";
import pg from "pg";
import { log } from "@/lib/server/log";
import { connectionSettings } from "./connect";

const PREFIX = "numberyard";
/** A connection that takes longer over one message is given up, or all later ones would wait behind it. */
const SEND_MS = 5000;
/** The adapter's own figure is 8,000, which is one more than NOTIFY takes. */
const MOST_NOTIFY_BYTES = 7999;

/** All that the adapter uses of a connection. */
interface Listener extends Pick<pg.Client, "on" | "removeAllListeners"> {
  query: () => Promise<void>;
  release: () => void;
}

export interface Channel {
  adapter: ReturnType<typeof createAdapter>;
  /** Waits for what has been sent. Close the adapter first. */
  close: () => Promise<void>;
}

/**
 * socket.io's adapter, on two connections of its own. Given a real pool it would crash the process when PostgreSQL
 * restarts, keep each lost connection's place for ever, and say nothing of having been deaf.
 */
export function openChannel(url: string, onListening: () => void): Channel {
  // One connection, so that messages arrive in the order in which they were sent.
  const sender = new pg.Pool({ ...connectionSettings(url), max: 1, query_timeout: SEND_MS });
  // The pool drops a connection that fails while idle, and opens another.
  sender.on("error", () => undefined);
  let lastSent: Promise<unknown> = Promise.resolve();
  let listener: pg.Client | undefined;
  let closed = false;

  function query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    const sent = sender.query(text, values);
    lastSent = sent.catch(() => undefined);
    return sent;
  }

  async function connect(): Promise<Listener> {
    // The adapter tries again after any refusal, even once it is closed.
    if (closed) return new Promise(() => undefined);
    const client = (listener = new pg.Client(connectionSettings(url)));
    client.on("error", (err) => closed || log.warn({ err }, "The other servers cannot be heard"));
    try {
      await client.connect();
      await client.query(`LISTEN "${PREFIX}#/"`);
    } catch (error) {
      void client.end();
      throw error;
    }
    if (!closed) onListening();
    return {
      on: client.on.bind(client),
      removeAllListeners: client.removeAllListeners.bind(client),
      // It would only LISTEN again, and if the connection were lost meanwhile it would open two in its place.
      query: () => Promise.resolve(),
      release: () => undefined,
    };
  }

  const errorHandler = (err: unknown): void => log.debug({ err }, "A message between servers was lost");
  // These two functions are all that the adapter uses of a pool.
  const pool = { query, connect } as unknown as pg.Pool;
  const options = { channelPrefix: PREFIX, tableName: `"_attachments"`, payloadThreshold: MOST_NOTIFY_BYTES };
  return {
    adapter: createAdapter(pool, { ...options, errorHandler }),
    async close(): Promise<void> {
      closed = true;
      await lastSent;
      await Promise.all([sender.end(), listener?.end()]);
    },
  };
}
