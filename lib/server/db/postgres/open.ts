import type { PrismaClient } from "@/lib/server/db/generated/client";
import { PrismaClient as PostgresClient } from "@/lib/server/db/generated/postgresql/client";
import { readMigrations } from "@/lib/server/db/migrate";
import { config, setConfig } from "@/lib/server/runtime";
import { cannotUse, poolSettings, withConnection } from "./connect";
import { migratePostgres, type BeforeMigration } from "./migrate";
import { OneWriterPostgres } from "./one-writer";

interface Shared {
  secret: string;
  schema: string;
  durable: boolean;
  dateStyle: string;
}

/** The first server's secret becomes everyone's, so a school that moves here from its data folder stays signed in. */
function readShared(url: string): Promise<Shared> {
  return withConnection(url, async (client) => {
    await client.query(`INSERT INTO "_secret" VALUES (1, $1) ON CONFLICT DO NOTHING`, [config().secret]);
    const { rows } = await client.query<Shared>(`
      SELECT "value" AS "secret", current_schema() AS "schema", current_setting('synchronous_commit') <> 'off' AS "durable",
        current_setting('DateStyle') AS "dateStyle"
      FROM "_secret"`);
    const [shared] = rows;
    if (!shared?.durable) {
      throw cannotUse(url, "has synchronous_commit off, and could lose work that it had acknowledged: turn that on");
    }
    // Prisma's adapter reads no other.
    if (shared.dateStyle.startsWith("ISO")) return shared;
    throw cannotUse(url, `writes dates as ${shared.dateStyle}: set its DateStyle to ISO`);
  });
}

export async function openPostgres(
  url: string,
  transactionOptions: { maxWait: number; timeout: number },
  beforeMigration?: BeforeMigration,
): Promise<PrismaClient> {
  await migratePostgres(url, readMigrations("postgresql"), beforeMigration);
  const { secret, schema } = await readShared(url);
  setConfig({ ...config(), secret });
  const adapter = new OneWriterPostgres(poolSettings(url), { schema });
  // Both clients come from one schema, and SQLite's types allow only what both databases can do.
  return new PostgresClient({ adapter, transactionOptions, errorFormat: "minimal" }) as unknown as PrismaClient;
}
