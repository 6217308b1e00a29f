// Rows between PostgreSQL and a SQLite file with the same tables, a batch at a time.
import type Database from "better-sqlite3";
import type pg from "pg";
import { withoutNul } from "@/lib/server/db/postgres/text";
import { columnList, quoted, type Table } from "./tables";

const BATCH_ROWS = 1000;

interface Kind {
  postgres: string;
  /** The SQL that gives a column as Prisma stores it in SQLite. */
  read: (column: string) => string;
}

const KINDS: Record<string, Kind> = {
  TEXT: { postgres: "text", read: (column) => column },
  INTEGER: { postgres: "integer", read: (column) => column },
  BIGINT: { postgres: "bigint", read: (column) => column },
  REAL: { postgres: "double precision", read: (column) => column },
  BOOLEAN: { postgres: "boolean", read: (column) => `${column}::integer` },
  DATETIME: { postgres: "timestamp", read: (column) => `to_char(${column}, 'YYYY-MM-DD"T"HH24:MI:SS.MS"+00:00"')` },
};

function kindOf(type: string): Kind {
  const kind = KINDS[type];
  if (!kind) throw new Error(`Backups cannot carry a column of type ${type} yet.`);
  return kind;
}

/** `client` must be in a transaction. */
export async function readTable(client: pg.Client, table: Table, into: Database.Database): Promise<void> {
  const name = quoted(table.name);
  const values = table.columns.map((column) => kindOf(column.type).read(quoted(column.name)));
  const insert = into.prepare(`INSERT INTO ${name} (${columnList(table)}) VALUES (${values.map(() => "?").join()})`);
  await client.query(`DECLARE "rows" NO SCROLL CURSOR FOR SELECT ${values.join()} FROM ${name}`);
  for (let more = true; more;) {
    const { rows } = await client.query<unknown[]>({ text: `FETCH ${BATCH_ROWS} FROM "rows"`, rowMode: "array" });
    for (const row of rows) insert.run(row);
    more = rows.length === BATCH_ROWS;
  }
  await client.query(`CLOSE "rows"`);
}

/** Otherwise the next attempt would be given the id of the first. */
async function windOnCounters(client: pg.Client, table: Table): Promise<void> {
  const name = quoted(table.name);
  const { rows } = await client.query<{ column: string; counter: string }>(
    `SELECT * FROM (SELECT "column", pg_get_serial_sequence($1, "column") AS "counter" FROM unnest($2::text[]) "column") found
     WHERE "counter" IS NOT NULL`,
    [name, table.columns.map((column) => column.name)],
  );
  for (const { column, counter } of rows) {
    // Never backwards: a counter is not rolled back with a restore that fails.
    await client.query(
      `SELECT setval($1::regclass, greatest(max(${quoted(column)}), nextval($1::regclass))) FROM ${name}`,
      [counter],
    );
  }
}

export async function writeTable(client: pg.Client, table: Table, from: Database.Database): Promise<void> {
  const [name, columns] = [quoted(table.name), columnList(table)];
  const arrays = table.columns.map(({ type }, at) => `$${at + 1}::${kindOf(type).postgres}[]`);
  const insert = `INSERT INTO ${name} (${columns}) SELECT * FROM unnest(${arrays.join()})`;
  const batch: unknown[][] = [];
  async function send(): Promise<void> {
    const rows = batch.splice(0);
    await client.query(
      insert,
      table.columns.map((_, at) => rows.map((row) => withoutNul(row[at]))),
    );
  }
  for (const row of from.prepare<[], unknown[]>(`SELECT ${columns} FROM ${name} NOT INDEXED`).raw().iterate()) {
    if (batch.push(row) === BATCH_ROWS) await send();
  }
  await send();
  await windOnCounters(client, table);
}
