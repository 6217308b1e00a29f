import type { Transaction } from "@/lib/server/db/client";
import { Prisma } from "@/lib/server/db/generated/client";
import { write } from "@/lib/server/db/sql";

/** The most values that any build of SQLite takes in one statement. */
const MAX_VARIABLES = 999;

export function inChunks<Item>(items: readonly Item[], variablesEach: number): Item[][] {
  const size = Math.floor(MAX_VARIABLES / variablesEach);
  const chunks: Item[][] = [];
  for (let at = 0; at < items.length; at += size) chunks.push(items.slice(at, at + size));
  return chunks;
}

type Row<Column extends string> = Record<Column, string | number | null>;

/** Writes many rows in as few statements as it can, and in none if there are none. */
export function upserter<Key extends string, Value extends string>(
  table: string,
  keys: readonly Key[],
  values: readonly Value[],
  onConflict: "add" | "replace",
): (tx: Transaction, rows: readonly Row<Key | Value>[]) => Promise<void> {
  const columns = [...keys, ...values];
  const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(", ");
  const kept = (name: string): string => (onConflict === "add" ? `"${table}"."${name}" + ` : "");
  const insert = Prisma.raw(`INSERT INTO "${table}" (${quoted(columns)}) VALUES`);
  const orUpdate = Prisma.raw(
    `ON CONFLICT (${quoted(keys)}) DO UPDATE SET ` +
      values.map((name) => `"${name}" = ${kept(name)}excluded."${name}"`).join(", "),
  );
  return async (tx, rows) => {
    // In one order for every writer, so that two servers on PostgreSQL cannot deadlock on these rows.
    const sorted = rows
      .map((row) => ({ name: keys.map((key) => row[key]).join("\n"), row }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const chunk of inChunks(sorted, columns.length)) {
      const tuples = chunk.map(({ row }) => Prisma.sql`(${Prisma.join(columns.map((column) => row[column]))})`);
      await write(tx, Prisma.sql`${insert} ${Prisma.join(tuples)} ${orUpdate}`);
    }
  };
}
