import { Socket } from "node:net";
import pg from "pg";
import { describeDatabase } from "@/lib/server/database-url";
import { errorCode, Problem } from "@/lib/server/problem";

export function connectionSettings(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: "numberyard",
    connectionTimeoutMillis: 15_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
  };
}

const MOST_CONNECTIONS = 10;
/** Far longer than a wait for the lock, a transaction or a spare connection's rest may last. */
const LONGEST_SILENCE_MS = 60_000;

/**
 * pg waits for an answer for as long as TCP does, which is a quarter of an hour once a host has vanished, and all this
 * server's writers would wait behind it. Its own `query_timeout` would hand on a connection in mid-transaction.
 */
export function poolSettings(url: string, silenceMs: number = LONGEST_SILENCE_MS): pg.PoolConfig {
  function stream(): Socket {
    const socket = new Socket();
    return socket.setTimeout(silenceMs, () => socket.destroy(new Error("PostgreSQL has said nothing for too long.")));
  }
  return { ...connectionSettings(url), max: MOST_CONNECTIONS, stream };
}

const REFUSED = "refused the user or the password in DATABASE_URL";

/** By PostgreSQL's code. */
const FAULTS: Record<string, string> = {
  "28P01": `${REFUSED}: check both`,
  "28000": `${REFUSED}: check both, and that its pg_hba.conf lets this computer in`,
  "3D000": "does not exist: make it with createdb, or mend its name in DATABASE_URL",
  "42501": "may not be used by the user in DATABASE_URL: make that user its owner",
  "42P07": "holds another program's tables: give Numberyard an empty database",
  "25006": "is read-only: name the primary server in DATABASE_URL",
  "53300": "has no connection to spare: raise its max_connections, or run fewer servers",
  "57P03": "is starting or stopping: try again in a moment",
};

export function cannotUse(url: string, fault: string): Problem {
  return new Problem("cannotStart", `The database ${describeDatabase(url)} ${fault}.`);
}

/** The error as a sentence, if it is one that whoever starts the server can mend. */
export function foreseen(url: string, error: unknown): Problem | undefined {
  const fault = FAULTS[errorCode(error) ?? ""];
  return fault === undefined ? undefined : cannotUse(url, fault);
}

function unreachable(url: string, error: unknown): Problem {
  const reason = errorCode(error) ?? (error instanceof Error ? error.message : "no answer");
  if (/password/i.test(reason)) return cannotUse(url, "wants a password: put it in DATABASE_URL");
  if (/SSL|CERT|TLS|SIGNATURE/.test(reason)) {
    return cannotUse(url, `cannot be reached securely (${reason}): check sslmode and sslrootcert in DATABASE_URL`);
  }
  return cannotUse(url, `cannot be reached (${reason}): check that PostgreSQL is running, and its host and port`);
}

/** A connection of its own, for as long as `work` takes. */
export async function withConnection<Value>(url: string, work: (client: pg.Client) => Promise<Value>): Promise<Value> {
  let client: pg.Client;
  try {
    client = new pg.Client(connectionSettings(url));
    // A query that is under way fails with the same error.
    client.on("error", () => undefined);
    await client.connect();
  } catch (error) {
    throw foreseen(url, error) ?? unreachable(url, error);
  }
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}
