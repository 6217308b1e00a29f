import { setTimeout as rest } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { DirectSqlite } from "@/lib/server/db/direct";
import { transactionEnded } from "@/lib/server/db/ended";
import { clientOf, keepStatements } from "@/lib/server/db/statements";
import { troubleOf } from "@/lib/server/db/trouble";
import { Turns } from "@/lib/server/db/turns";

type Adapter = Awaited<ReturnType<PrismaBetterSqlite3["connect"]>>;
type Transaction = Awaited<ReturnType<Adapter["startTransaction"]>>;

const LOCK_PATIENCE_MS = 5000;
const LONGEST_LOCK_REST_MS = 100;
/** SQLite's own limit, and what Prisma allows PostgreSQL. Untold, it takes 999, and then fails or loses the order. */
const MOST_VALUES = 32_766;

/** Waits out another program's lock. SQLite's own wait would hold the event loop, and every socket and page with it. */
async function whenUnlocked<Result>(work: () => Promise<Result>): Promise<Result> {
  const giveUpAt = performance.now() + LOCK_PATIENCE_MS;
  for (let restMs = 2; ; restMs = Math.min(2 * restMs, LONGEST_LOCK_REST_MS)) {
    try {
      return await work();
    } catch (error) {
      if (troubleOf(error) !== "locked" || performance.now() > giveUpAt) throw error;
    }
    await rest(restMs);
  }
}

/** Prisma gives up on a transaction whose COMMIT failed without ending it, and later writes would join it. */
async function endAbandonedTransaction(adapter: Adapter): Promise<void> {
  try {
    await adapter.executeScript("ROLLBACK");
  } catch {
    // The usual case: it had been rolled back already.
  }
}

/** Prisma's plain BEGIN fails at its first write, without waiting, if another process has written since it read. */
async function takeWriteLock(adapter: Adapter): Promise<void> {
  // This throws, and does not reject. Uncaught, it would leave the adapter's own lock held for ever.
  await adapter.executeScript("ROLLBACK; BEGIN IMMEDIATE");
}

/** A transaction passes on its turn as it ends, and takes no statement after that, or after SQLite has ended it. */
function keepWithin(transaction: Transaction, adapter: Adapter, release: () => void): void {
  const client = clientOf(adapter);
  const query = transaction.queryRaw.bind(transaction);
  const execute = transaction.executeRaw.bind(transaction);
  const commit = transaction.commit.bind(transaction);
  const rollback = transaction.rollback.bind(transaction);
  let ended = false;
  const isOpen = (): boolean => !ended && client.inTransaction;
  function end(): void {
    ended = true;
    release();
  }
  transaction.queryRaw = (sql) => (isOpen() ? query(sql) : transactionEnded());
  transaction.executeRaw = (sql) => (isOpen() ? execute(sql) : transactionEnded());
  transaction.commit = () => commit().finally(end);
  transaction.rollback = () => endAbandonedTransaction(adapter).then(rollback).finally(end);
}

function queueQueries(adapter: Adapter, direct: DirectSqlite): void {
  const turns = new Turns();
  const query = adapter.queryRaw.bind(adapter);
  const execute = adapter.executeRaw.bind(adapter);
  const begin = adapter.startTransaction.bind(adapter);
  const dispose = adapter.dispose.bind(adapter);

  adapter.queryRaw = (sql) => whenUnlocked(() => turns.during(() => query(sql)));
  adapter.executeRaw = (sql) => whenUnlocked(() => turns.during(() => execute(sql)));
  adapter.dispose = () => turns.during(dispose);
  adapter.startTransaction = (isolation) => whenUnlocked(() => beginInTurn(isolation));

  async function beginInTurn(isolation: Parameters<typeof begin>[0]): ReturnType<typeof begin> {
    const release = await turns.take();
    direct.begun();
    try {
      const transaction = await begin(isolation);
      keepWithin(transaction, adapter, release);
      await takeWriteLock(adapter).catch(async (error: unknown) => {
        await transaction.rollback();
        throw error;
      });
      return transaction;
    } catch (error) {
      release();
      throw error;
    }
  }
}

/**
 * Prisma's own adapter has one connection and runs a plain query inside whichever transaction happens to be open,
 * so an acknowledged write can be rolled back with a stranger's. Here it waits for that transaction to end.
 */
export class QueuedSqlite extends PrismaBetterSqlite3 {
  /** Set once it has connected. */
  direct: DirectSqlite | undefined;

  override async connect(): Promise<Adapter> {
    const adapter = await super.connect();
    // What is deleted is overwritten, and not left in the file for whoever reads its bytes.
    await adapter.executeScript("PRAGMA secure_delete = ON");
    await adapter.executeScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    // On macOS a plain sync stops at the drive's cache, and a power cut during a checkpoint could damage the file.
    await adapter.executeScript("PRAGMA checkpoint_fullfsync = ON");
    await adapter.executeScript("PRAGMA busy_timeout = 0");
    adapter.getConnectionInfo = () => ({ maxBindValues: MOST_VALUES, supportsRelationJoins: false });
    // Moves write the same pages again and again, and a checkpoint copies each only once. The default is 1,000.
    await adapter.executeScript("PRAGMA wal_autocheckpoint = 4000");
    keepStatements(adapter);
    this.direct = new DirectSqlite(clientOf(adapter));
    queueQueries(adapter, this.direct);
    return adapter;
  }
}
