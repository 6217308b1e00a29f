import type { Database, Statement } from "better-sqlite3";
import type { Prisma } from "@/lib/server/db/generated/client";
import { KeptStatements } from "@/lib/server/db/statements";

type Row = Record<string, unknown>;

interface Prepared {
  statement: Statement<unknown[], Row>;
  dates: string[];
  flags: string[];
}

/** As Prisma's adapter stores them, so that the two can read and compare each other's values. */
function toStored(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString().replace("Z", "+00:00");
  return typeof value === "boolean" ? Number(value) : value;
}

function prepare(client: Database, sql: string): Prepared {
  // The client's own `prepare` has been replaced by one that suits only Prisma's adapter.
  const driver = Object.getPrototypeOf(client) as Database;
  const statement = (driver.prepare.call(client, sql) as Prepared["statement"]).safeIntegers(false);
  const columns = statement.reader ? statement.columns() : [];
  const named = (type: string): string[] => columns.filter((column) => column.type === type).map(({ name }) => name);
  return { statement, dates: named("DATETIME"), flags: named("BOOLEAN") };
}

/** Runs raw SQL on Prisma's own connection without its client, which costs several times what SQLite does. */
export class DirectSqlite {
  private readonly kept: KeptStatements<Prepared>;
  /** Prisma's handle on the transaction that is open, once its owner has claimed it. */
  private owner: object | null = null;

  constructor(private readonly client: Database) {
    this.kept = new KeptStatements((sql) => prepare(client, sql));
  }

  /** Whoever held the last transaction may outlive it, and must not write in this one. */
  begun(): void {
    this.owner = null;
  }

  /** Call it before the transaction's work first waits for anything. */
  claim(tx: object): void {
    this.owner = tx;
  }

  isInside(tx: object): boolean {
    return this.owner === tx && this.client.inTransaction;
  }

  get isFree(): boolean {
    return this.client.open && !this.client.inTransaction;
  }

  run({ sql, values }: Prisma.Sql): Row[] {
    const { statement, dates, flags } = this.kept.get(sql);
    const stored = values.map(toStored);
    if (!statement.reader) {
      statement.run(stored);
      return [];
    }
    const rows = statement.all(stored);
    for (const row of rows) {
      for (const name of dates) if (row[name] !== null) row[name] = new Date(row[name] as string | number);
      for (const name of flags) if (row[name] !== null) row[name] = Boolean(row[name]);
    }
    return rows;
  }
}
