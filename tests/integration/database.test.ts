import pg from "pg";
import { expect, test, vi } from "vitest";
import { databaseFile } from "@/lib/server/data-folder";
import { db } from "@/lib/server/db/client";
import { OneWriterPostgres } from "@/lib/server/db/postgres/one-writer";
import { QueuedSqlite } from "@/lib/server/db/queued-sqlite";
import { config } from "@/lib/server/runtime";
import { POSTGRES, withFreshDatabase } from "@/tests/support/database";

withFreshDatabase();

const lease = (id: string) => ({ data: { id, renewedAt: new Date(0) } });
const leases = async () => (await db().serverLease.findMany({ orderBy: { id: "asc" } })).map(({ id }) => id);

test("a plain write made while another transaction rolls back is kept", async () => {
  let plainWrite: Promise<unknown> | undefined;
  const doomed = db().$transaction(async (tx) => {
    await tx.serverLease.create(lease("doomed"));
    plainWrite = db().serverLease.create(lease("plain")).then();
    // Give the plain write every chance to reach the connection first.
    for (let turn = 0; turn < 20; turn++) await tx.serverLease.count();
    throw new Error("roll back");
  });
  await expect(doomed).rejects.toThrow("roll back");
  await plainWrite;
  expect(await leases()).toEqual(["plain"]);
});

test("a transaction whose commit fails is ended, and the next one works", async () => {
  const defer = POSTGRES
    ? `ALTER TABLE "Teaching" ALTER CONSTRAINT "Teaching_teacherId_fkey" INITIALLY DEFERRED,
        ALTER CONSTRAINT "Teaching_classId_fkey" INITIALLY DEFERRED`
    : "PRAGMA defer_foreign_keys = ON";
  let reachedCommit = false;
  const doomed = db().$transaction(async (tx) => {
    await tx.$executeRawUnsafe(defer);
    await tx.serverLease.create(lease("doomed"));
    await tx.teaching.create({ data: { teacherId: "nobody", classId: "nowhere" } });
    reachedCommit = true;
  });
  await expect(doomed).rejects.toThrow();
  expect(reachedCommit).toBe(true);
  await db().$transaction((tx) => tx.serverLease.create(lease("next")));
  expect(await leases()).toEqual(["next"]);
});

test("a transaction that the database has given up stores nothing more, and is not reported as committed", async () => {
  // PostgreSQL gives up after any failure. SQLite does when asked to, and by itself on a full or faulty disk.
  const twice = `INSERT ${POSTGRES ? "" : "OR ROLLBACK"} INTO "ServerLease" SELECT * FROM "ServerLease"`;
  const doomed = db().$transaction(async (tx) => {
    await tx.serverLease.create(lease("before"));
    await tx.$executeRawUnsafe(twice).catch(() => undefined);
    await tx.serverLease.create(lease("after")).catch(() => undefined);
  });
  await expect(doomed).rejects.toThrow();
  expect(await leases()).toEqual([]);
});

test("a statement that comes after its transaction has ended is refused, and joins no other", async () => {
  await db().serverLease.create(lease("kept"));
  const { databaseUrl, dataDir } = config();
  const factory = databaseUrl ? new OneWriterPostgres(databaseUrl) : new QueuedSqlite({ url: databaseFile(dataDir) });
  const adapter = await factory.connect();
  const wipe = { sql: `DELETE FROM "ServerLease"`, args: [], argTypes: [] };
  try {
    const timedOut = await adapter.startTransaction();
    await timedOut.rollback();
    await expect(timedOut.executeRaw(wipe)).rejects.toThrow("has ended");
    const next = await adapter.startTransaction();
    await expect(timedOut.queryRaw(wipe).finally(() => next.rollback())).rejects.toThrow("has ended");
  } finally {
    await adapter.dispose();
  }
  expect(await leases()).toEqual(["kept"]);
});

test.runIf(POSTGRES)("a transaction gives its connection one statement at a time, as pg asks", async () => {
  const send = pg.Client.prototype.query as (...args: unknown[]) => Promise<unknown>;
  let [unanswered, most] = [0, 0];
  vi.spyOn(pg.Client.prototype, "query").mockImplementation(function (this: pg.Client, ...args: unknown[]) {
    most = Math.max(most, ++unanswered);
    return send.apply(this, args).finally(() => unanswered--);
  });
  await db().$transaction((tx) => Promise.all([1, 2, 3, 4].map(() => tx.serverLease.count())));
  expect(most).toBe(1);
});

test("a list of over a thousand can be left out, and is read in order", async () => {
  const ids = Array.from({ length: 1200 }, (_, at) => String(1000 + at));
  await db().serverLease.createMany({ data: [...ids, "other"].map((id) => lease(id).data) });
  expect(await db().serverLease.count({ where: { id: { notIn: ids } } })).toBe(1);
  const read = await db().serverLease.findMany({ where: { id: { in: ids } }, orderBy: { id: "desc" } });
  expect(read.map(({ id }) => id)).toEqual(ids.toReversed());
});

test("over a thousand rows can be read with a relation whose key has two columns", async () => {
  const { id: classId } = await db().class.create({ data: { name: "Oak", code: "BCDFGH", timeZone: "UTC" } });
  const ids = Array.from({ length: 1100 }, (_, at) => `pupil ${at}`);
  await db().pupil.createMany({ data: ids.map((id) => ({ id, name: id, avatar: "fox", picturePassword: "" })) });
  await db().enrolment.createMany({ data: ids.map((pupilId) => ({ classId, pupilId, cardToken: pupilId })) });
  await db().family.createMany({ data: ids.map((pupilId) => ({ classId, pupilId })) });
  const families = await db().family.findMany({ include: { enrolment: true } });
  expect(families.filter(({ pupilId, enrolment }) => enrolment.cardToken === pupilId)).toHaveLength(ids.length);
});

test("text with a NUL in it finds nothing, and is no error", async () => {
  expect(await db().serverLease.count({ where: { id: "a\0b" } })).toBe(0);
});

test.skipIf(POSTGRES)("the database has a write-ahead log, syncs fully and checks foreign keys", async () => {
  expect(await db().$queryRawUnsafe("PRAGMA journal_mode")).toEqual([{ journal_mode: "wal" }]);
  expect(await db().$queryRawUnsafe("PRAGMA synchronous")).toEqual([{ synchronous: 2n }]);
  expect(await db().$queryRawUnsafe("PRAGMA checkpoint_fullfsync")).toEqual([{ checkpoint_fullfsync: 1n }]);
  await expect(db().teaching.create({ data: { teacherId: "nobody", classId: "nowhere" } })).rejects.toThrow();
});
