import type { Transaction } from "@/lib/server/db/client";
import { Prisma } from "@/lib/server/db/generated/client";
import { write } from "@/lib/server/db/sql";
import { inChunks } from "@/lib/server/learning/bulk";

type Row = Record<string, string | number | boolean | Date | null>;

/** Every row has the columns of the first. */
function statementsFor(table: Prisma.ModelName, rows: readonly Row[]): Prisma.Sql[] {
  const columns = Object.keys(rows[0] ?? {});
  const insert = Prisma.raw(`INSERT INTO "${table}" (${columns.map((name) => `"${name}"`).join(", ")}) VALUES`);
  return inChunks(rows, columns.length).map((chunk) => {
    const tuples = chunk.map((row) => Prisma.sql`(${Prisma.join(columns.map((column) => row[column]))})`);
    return Prisma.sql`${insert} ${Prisma.join(tuples)}`;
  });
}

/** For the busiest tables. Prisma compiles each `createMany` afresh, which costs several times the writing. */
export async function insertRows(tx: Transaction, table: Prisma.ModelName, rows: readonly Row[]): Promise<void> {
  for (const statement of statementsFor(table, rows)) await write(tx, statement);
}

/** The same for a table that numbers its rows. The ids are in the order of `rows`. */
export async function insertNumbered(
  tx: Transaction,
  table: Prisma.ModelName,
  rows: readonly Row[],
): Promise<number[]> {
  const ids: number[] = [];
  for (const statement of statementsFor(table, rows)) {
    const stored = await write<{ id: number | bigint }>(tx, Prisma.sql`${statement} RETURNING "id"`);
    ids.push(...stored.map(({ id }) => Number(id)));
  }
  // Ids rise in the order in which the rows were given, whatever order they come back in.
  return ids.sort((a, b) => a - b);
}
