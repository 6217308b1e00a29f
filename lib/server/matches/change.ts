import { db } from "@/lib/server/db/client";
import { directSqlite } from "@/lib/server/db/sql";
import { noteFailedWrite } from "@/lib/server/db/trouble";
import { isProblem, Problem } from "@/lib/server/problem";
import { Batch } from "./batch";
import { keepLease } from "./lease";

const MOST_TRIES = 5;
const BEATEN = "The game moved on at that moment. Try again.";

/** One transaction, which `work` must end by saving the batch. */
export async function inBatch<Value>(work: (batch: Batch) => Promise<Value>): Promise<Value> {
  const committed = db().$transaction(async (tx) => {
    directSqlite.peek()?.claim(tx);
    const begun = new Batch(tx, Date.now());
    await keepLease(begun);
    return [begun, await work(begun)] as const;
  });
  const [batch, value] = await committed.catch((error: unknown) => {
    noteFailedWrite(error);
    throw error;
  });
  batch.announce();
  return value;
}

/** Writes what the batch has done so far, for work that goes on to read it. Within `changeMatches` only. */
export async function saveAll(batch: Batch): Promise<void> {
  if ((await batch.save()).size > 0) throw new Problem("conflict", BEATEN);
}

/**
 * Opens or changes matches together with any other rows, all or nothing. If another server writes one of the matches
 * first, `work` runs again, so whatever it does outside the database belongs in `batch.afterCommit`.
 */
export async function changeMatches<Value>(work: (batch: Batch) => Promise<Value>): Promise<Value> {
  for (let tries = 1; ; tries++) {
    try {
      return await inBatch(async (batch) => {
        const value = await work(batch);
        await saveAll(batch);
        return value;
      });
    } catch (error) {
      if (tries === MOST_TRIES || !isProblem(error, "conflict") || error.message !== BEATEN) throw error;
    }
  }
}
