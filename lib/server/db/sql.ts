// Raw SQL for the way of a move. It must suit both databases, and skips Prisma's client wherever that is safe.
import { db, type Transaction } from "@/lib/server/db/client";
import type { DirectSqlite } from "@/lib/server/db/direct";
import type { Prisma } from "@/lib/server/db/generated/client";
import { singleton } from "@/lib/server/runtime";

/** Not set on PostgreSQL. */
export const directSqlite = singleton<DirectSqlite>("direct SQLite");

/** For a statement that only reads. `tx` may be `db()`. */
export async function select<Row>(tx: Transaction, statement: Prisma.Sql): Promise<Row[]> {
  const direct = directSqlite.peek();
  if (direct?.isInside(tx)) return direct.run(statement) as Row[];
  try {
    if (direct?.isFree && tx === db()) return direct.run(statement) as Row[];
  } catch {
    // Prisma's way waits out another program's lock, and reports anything else.
  }
  return tx.$queryRaw<Row[]>(statement);
}

/** For a statement that writes. Answers the rows of its RETURNING, if it has one. */
export async function write<Row = never>(tx: Transaction, statement: Prisma.Sql): Promise<Row[]> {
  const direct = directSqlite.peek();
  return direct?.isInside(tx) ? (direct.run(statement) as Row[]) : tx.$queryRaw<Row[]>(statement);
}
