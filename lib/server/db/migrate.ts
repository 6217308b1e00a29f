import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { packageRoot } from "@/lib/server/package-root";
import { errorCode, Problem } from "@/lib/server/problem";

export interface Migration {
  name: string;
  sql: string;
}

export type Dialect = "sqlite" | "postgresql";

export interface Applied {
  name: string;
  checksum: string;
}

export const MIGRATIONS_TABLE = `CREATE TABLE IF NOT EXISTS "_migrations" ("name" TEXT PRIMARY KEY, "checksum" TEXT NOT NULL)`;

export function migrationsFolder(dialect: Dialect = "sqlite"): string {
  return path.join(packageRoot(), "prisma", "migrations", dialect);
}

export function readMigrations(dialect: Dialect = "sqlite"): Migration[] {
  return readdirSync(migrationsFolder(dialect))
    .filter((file) => file.endsWith(".sql"))
    .sort()
    .map((file) => ({
      name: path.basename(file, ".sql"),
      sql: readFileSync(path.join(migrationsFolder(dialect), file), "utf8"),
    }));
}

export function checksum({ sql }: Migration): string {
  // Git may change line endings on Windows.
  return createHash("sha256").update(sql.replaceAll("\r\n", "\n")).digest("hex");
}

/** Those not yet applied. It refuses a database that has had any migration but these. */
export function dueAfter(
  applied: Applied[],
  migrations: Migration[],
  database: string,
  otherwise: string,
): Migration[] {
  for (const row of applied) {
    const known = migrations.find(({ name }) => name === row.name);
    if (known && checksum(known) === row.checksum) continue;
    throw new Problem(
      "cannotStart",
      `The database ${database} was made by ${known ? "a different" : "a newer"} version of Numberyard: ` +
        `run that version, or ${otherwise}.`,
    );
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(NOTADB|CORRUPT)/.test(errorCode(error) ?? "");
}

export function notUpgraded(database: string, error: unknown): Problem {
  const reason = error instanceof Error ? error.message.replace(/\.$/, "") : String(error);
  const message = `The database ${database} could not be upgraded (${reason}). Nothing was changed, so the version that made it can still run it.`;
  return new Problem("cannotStart", message, { cause: error });
}

export function holdsSchool(database: Database.Database): boolean {
  return database.prepare(`SELECT 1 FROM sqlite_schema WHERE name = '_migrations'`).get() !== undefined;
}

function appliedTo(database: Database.Database): Applied[] {
  return holdsSchool(database) ? database.prepare<[], Applied>(`SELECT * FROM "_migrations"`).all() : [];
}

function pending(database: Database.Database, migrations: Migration[]): Migration[] {
  return dueAfter(appliedTo(database), migrations, database.name, "choose another data folder with --data");
}

function applyPending(database: Database.Database, migrations: Migration[]): void {
  database.exec(MIGRATIONS_TABLE);
  const due = pending(database, migrations);
  try {
    for (const migration of due) {
      database.exec(migration.sql);
      database.prepare(`INSERT INTO "_migrations" VALUES (?, ?)`).run(migration.name, checksum(migration));
    }
    if (due.length > 0 && database.prepare("PRAGMA foreign_key_check").get() !== undefined) {
      throw new Error("A migration would have left rows that point at nothing.");
    }
  } catch (error) {
    throw isDamage(error) ? error : notUpgraded(database.name, error);
  }
}

function withFile<Value>(file: string, work: (database: Database.Database) => Value): Value {
  const database = new Database(file);
  try {
    return work(database);
  } catch (error) {
    if (errorCode(error) === "SQLITE_BUSY") {
      const message = `The database ${file} is locked by another program, perhaps a restore: let it finish, and start again.`;
      throw new Problem("cannotStart", message, { cause: error });
    }
    if (!isDamage(error)) throw error;
    const message = `The database ${file} is damaged: put back a backup with "numberyard restore", or choose another data folder with --data.`;
    throw new Problem("cannotStart", message, { cause: error });
  } finally {
    database.close();
  }
}

/** Whether `file` holds a school that `migrate` would change. A new, empty database has nothing to lose. */
export function isBehind(file: string, migrations: Migration[]): boolean {
  return withFile(file, (database) => appliedTo(database).length > 0 && pending(database, migrations).length > 0);
}

/** Brings the database in `file` up to date in one transaction, so a failure changes nothing. */
export function migrate(file: string, migrations: Migration[]): void {
  withFile(file, (database) => {
    // This has no effect once a transaction has begun, and without it rebuilding a table deletes its children.
    database.pragma("foreign_keys = OFF");
    database.transaction(applyPending).immediate(database, migrations);
  });
}
