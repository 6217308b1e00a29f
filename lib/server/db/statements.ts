import type { Database, Statement } from "better-sqlite3";

const MOST_KEPT = 600;
/** A longer statement lists hundreds of rows, and is unlikely to come again. */
const LONGEST_KEPT = 4000;

/** The part of a statement that Prisma's adapter uses. */
interface Prepared {
  bind(args: unknown[]): Bound;
  run(): unknown;
}

interface Bound {
  reader: boolean;
  run(): unknown;
  columns(): unknown;
  raw(): { all(): unknown };
}

/** The driver's own `bind` is for a statement's whole life, so the arguments are held here and given at each use. */
function reusable(statement: Statement): Prepared {
  const { reader } = statement;
  // Migrations are over before the adapter connects, so the columns cannot change.
  const columns = reader ? statement.raw().columns() : [];
  return {
    run: () => statement.run(),
    bind: (args) => ({
      reader,
      run: () => statement.run(args),
      columns: () => columns,
      raw: () => ({ all: () => statement.all(args) }),
    }),
  };
}

/** Prepares a statement once, for as long as it goes on being used. */
export class KeptStatements<Kept> {
  private readonly kept = new Map<string, Kept>();

  constructor(private readonly prepare: (sql: string) => Kept) {}

  get(sql: string): Kept {
    const { kept } = this;
    const statement = kept.get(sql) ?? this.prepare(sql);
    // The least lately used comes first.
    kept.delete(sql);
    // Some pragmas act as they are prepared.
    if (sql.length <= LONGEST_KEPT && !/^\s*PRAGMA/i.test(sql)) kept.set(sql, statement);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
    return statement;
  }
}

export function clientOf(adapter: object): Database {
  return (adapter as { client: Database }).client;
}

/** Prisma's adapter prepares each statement afresh, which costs more than running it, and leaves it to the collector. */
export function keepStatements(adapter: object): void {
  const client = clientOf(adapter);
  const driver = Object.getPrototypeOf(client) as Database;
  const kept = new KeptStatements((sql) => reusable(driver.prepare.call(client, sql)));
  Object.assign(client, { prepare: (sql: string) => kept.get(sql) });
}
