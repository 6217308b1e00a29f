import { PrismaPg } from "@prisma/adapter-pg";
import { transactionEnded } from "@/lib/server/db/ended";
import { LIMIT_WAITS, LOCK_SCHOOL } from "@/lib/server/db/locks";
import { Turns } from "@/lib/server/db/turns";
import { withoutNul } from "./text";

type Adapter = Awaited<ReturnType<PrismaPg["connect"]>>;
type Transaction = Awaited<ReturnType<Adapter["startTransaction"]>>;
type Query = Parameters<Adapter["queryRaw"]>[0];

function plain(sql: string): Query {
  return { sql, args: [], argTypes: [] };
}

function storable(query: Query): Query {
  return { ...query, args: query.args.map(withoutNul) };
}

/** After a failed statement PostgreSQL answers COMMIT by rolling back, with no error. Here that commit fails. */
function honest(inner: Transaction, onEnd: () => void): Transaction {
  let failure: { error: unknown } | undefined;
  let ending: Promise<void> | undefined;
  // Prisma reads a row's relations all at once, and pg has deprecated its own queue.
  const turns = new Turns();
  function note(error: unknown): never {
    failure ??= { error };
    throw error;
  }
  function send<Result>(statement: () => Promise<Result>): Promise<Result> {
    return ending ? transactionEnded() : turns.during(statement).catch(note);
  }
  async function end(statement: string): Promise<void> {
    try {
      await turns.during(() => inner.executeRaw(plain(statement)));
    } finally {
      // This only gives the connection back.
      await inner.commit().finally(onEnd);
    }
  }
  // A connection that cannot roll back is lost, and its transaction with it.
  const rollback = (): Promise<void> => (ending ??= end("ROLLBACK")).catch(() => undefined);
  return {
    provider: inner.provider,
    adapterName: inner.adapterName,
    // Prisma then leaves COMMIT and ROLLBACK to the two functions below.
    options: { usePhantomQuery: true },
    queryRaw: (query) => send(() => inner.queryRaw(storable(query))),
    executeRaw: (query) => send(() => inner.executeRaw(storable(query))),
    rollback,
    async commit(): Promise<void> {
      if (!failure) return (ending ??= end("COMMIT"));
      await rollback();
      throw failure.error;
    },
  };
}

function keepToOneWriter(adapter: Adapter): void {
  // Writers wait here and not in PostgreSQL, where each would hold a connection that readers need.
  const turns = new Turns();
  const read = adapter.queryRaw.bind(adapter);
  const begin = adapter.startTransaction.bind(adapter);

  async function beginAlone(): Promise<Transaction> {
    const release = await turns.take();
    let transaction: Transaction | undefined;
    try {
      transaction = honest(await begin(), release);
      // Whatever the database's default: a snapshot would date from before the wait for the lock.
      await transaction.executeRaw(
        plain(`SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SELECT ${LIMIT_WAITS}; SELECT ${LOCK_SCHOOL}`),
      );
      return transaction;
    } catch (error) {
      await transaction?.rollback();
      release();
      throw error;
    }
  }

  async function write<Result>(statement: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const transaction = await beginAlone();
    try {
      const result = await statement(transaction);
      await transaction.commit();
      return result;
    } finally {
      await transaction.rollback();
    }
  }

  adapter.startTransaction = async (isolation) =>
    isolation === undefined ? beginAlone() : honest(await begin(isolation), () => undefined);
  adapter.executeRaw = (query) => write((transaction) => transaction.executeRaw(query));
  adapter.queryRaw = (query) =>
    /^\s*SELECT\b/i.test(query.sql) ? read(storable(query)) : write((transaction) => transaction.queryRaw(query));
}

/**
 * Gives PostgreSQL the rule that SQLite has: one writer at a time, among all servers, so that what a transaction has
 * checked stays true until it commits. Only one that names an isolation level is let past: see `transactions.ts`.
 */
export class OneWriterPostgres extends PrismaPg {
  override async connect(): Promise<Adapter> {
    const adapter = await super.connect();
    keepToOneWriter(adapter);
    return adapter;
  }
}
