// Apart from `client.ts`, so that pages, which only use the open database, do not bundle the driver.
import { copyBeforeUpgrade } from "@/lib/server/backups/before-upgrade";
import { backUpSqlite } from "@/lib/server/backups/sqlite";
import { databaseFile, hasDatabase, noDatabaseIn, openDataFolder } from "@/lib/server/data-folder";
import { connection } from "@/lib/server/db/client";
import { PrismaClient } from "@/lib/server/db/generated/client";
import { isBehind, migrate, readMigrations } from "@/lib/server/db/migrate";
import { QueuedSqlite } from "@/lib/server/db/queued-sqlite";
import { directSqlite } from "@/lib/server/db/sql";
import { config, onPostgres, setConfig, type Config } from "@/lib/server/runtime";

/** A whole class may be waiting its turn to write, so Prisma's 2 s of patience is too little. */
const TRANSACTION_OPTIONS = { maxWait: 20_000, timeout: 15_000 };

async function openSqlite(dataDir: string): Promise<PrismaClient> {
  const [file, migrations] = [databaseFile(dataDir), readMigrations()];
  if (isBehind(file, migrations)) await copyBeforeUpgrade(dataDir, (copy) => backUpSqlite(dataDir, copy));
  migrate(file, migrations);
  const adapter = new QueuedSqlite({ url: `file:${file}` });
  // Any other format of errors takes a stack trace at every query.
  const client = new PrismaClient({ adapter, transactionOptions: TRANSACTION_OPTIONS, errorFormat: "minimal" });
  await client.$connect();
  if (adapter.direct) directSqlite.set(adapter.direct);
  return client;
}

async function openShared(url: string, dataDir: string): Promise<PrismaClient> {
  const { openPostgres } = await import("@/lib/server/db/postgres/open");
  const { packPostgres } = await import("@/lib/server/backups/postgres");
  return openPostgres(url, TRANSACTION_OPTIONS, (client) =>
    copyBeforeUpgrade(dataDir, (copy) => packPostgres(client, url, dataDir, copy)),
  );
}

/** Makes or migrates the database, after which `db()` works. It is in `dataDir` unless the configuration names PostgreSQL. */
export async function openDatabase(dataDir: string): Promise<void> {
  const url = onPostgres() && config().databaseUrl;
  const client = await (url ? openShared(url, dataDir) : openSqlite(dataDir));
  await client.$connect();
  connection.set(client);
}

/** For a command that works on a school that is there already, whether or not its server is running. */
export async function openSchool(where: Omit<Config, "secret" | "demo">): Promise<void> {
  const { dataDir, databaseUrl } = where;
  // Opening a folder would make a database in it.
  if (databaseUrl === undefined && !hasDatabase(dataDir)) throw noDatabaseIn(dataDir);
  setConfig({ ...where, secret: openDataFolder(dataDir).secret, demo: false });
  await openDatabase(dataDir);
}

export async function closeDatabase(): Promise<void> {
  const client = connection.peek();
  connection.clear();
  directSqlite.clear();
  await client?.$disconnect();
}
