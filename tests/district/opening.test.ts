import { expect, onTestFinished, test, vi } from "vitest";
import { readMigrations } from "@/lib/server/db/migrate";
import { migratePostgres } from "@/lib/server/db/postgres/migrate";
import { clearRuntime } from "@/lib/server/runtime";
import { openTestDatabase, POSTGRES } from "@/tests/support/database";
import { freePort } from "@/tests/support/free-port";
import { dropDatabase, newDatabase, sql } from "@/tests/support/postgres";

const migrations = readMigrations("postgresql");
const NEXT = { name: "9999-next", sql: `CREATE TABLE "Next" ("id" INTEGER); INSERT INTO "Next" VALUES (1)` };

async function database(options?: { migrated: boolean }) {
  const url = await newDatabase(POSTGRES!, options);
  onTestFinished(() => dropDatabase(url));
  return url;
}

test("of servers that start together, one makes the tables and one migrates them", async () => {
  const url = await database({ migrated: false });
  const before = vi.fn(async () => {});
  for (const known of [migrations, [...migrations, NEXT]])
    await Promise.all([1, 2, 3].map(() => migratePostgres(url, known, before)));
  expect(before).toHaveBeenCalledOnce();
  expect(await sql(url, `SELECT * FROM "Next"`)).toEqual([{ id: 1 }]);
  await expect(migratePostgres(url, migrations)).rejects.toThrow("made by a newer version");
});

test("a migration that fails changes nothing", async () => {
  const url = await database();
  await expect(migratePostgres(url, [...migrations, { ...NEXT, sql: `${NEXT.sql}; SELECT 1/0` }])).rejects.toThrow();
  expect(await sql(url, `SELECT to_regclass('"Next"') AS made`)).toEqual([{ made: null }]);
});

test("a database that cannot be used is refused with the cause, and never with the password", async () => {
  onTestFinished(clearRuntime);
  const url = await database();
  const changed = (parts: Partial<URL>) => Object.assign(new URL(url), parts).href;
  await sql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET synchronous_commit = off`);
  const otherDates = await database();
  await sql(otherDates, `ALTER DATABASE ${new URL(otherDates).pathname.slice(1)} SET DateStyle = 'SQL, DMY'`);
  const refusals = {
    "refused the user or the password": changed({ password: "mistyped" }),
    "does not exist": changed({ pathname: "/nowhere" }),
    "cannot be reached (ECONNREFUSED)": changed({ port: String(await freePort()) }),
    "has synchronous_commit off": url,
    "writes dates as SQL, DMY": otherDates,
  };
  for (const [cause, databaseUrl] of Object.entries(refusals)) {
    const problem = await openTestDatabase({ databaseUrl }).catch((error) => error);
    expect(problem).toMatchObject({ code: "cannotStart", message: expect.stringContaining(cause) });
    expect(problem.message).not.toContain(new URL(databaseUrl).password);
  }
});
