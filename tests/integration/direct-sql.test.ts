import { expect, test } from "vitest";
import { db, type Transaction } from "@/lib/server/db/client";
import { Prisma } from "@/lib/server/db/generated/client";
import { insertRows } from "@/lib/server/db/insert";
import { select, write } from "@/lib/server/db/sql";
import { inBatch } from "@/lib/server/matches/change";
import { registerOf } from "@/lib/server/sessions/roll";
import { withFreshDatabase } from "@/tests/support/database";
import { makeClass, makeTeacher } from "@/tests/support/people";

withFreshDatabase();

const AT = new Date("2031-03-04T05:06:07.089Z");
const addLease = (tx: Transaction, id: string) => insertRows(tx, "ServerLease", [{ id, renewedAt: AT }]);
const leases = () => select(db(), Prisma.sql`SELECT "id" FROM "ServerLease" WHERE "renewedAt" = ${AT}`);

test("raw SQL reads dates, flags, numbers and nulls as Prisma's models do, in a batch and outside one", async () => {
  const { id, pupils } = await makeClass(await makeTeacher(), { names: ["Amara"] });
  const data = { speech: false, largeText: true, targetCap: 20, stagedAt: AT };
  const pupil = await db().pupil.update({ where: { id: pupils[0]!.id }, data });
  expect(pupil).toMatchObject({ sound: null, movedUpAt: null });
  expect(await registerOf(db(), id)).toEqual([pupil]);
  expect(await inBatch(({ tx }) => registerOf(tx, id))).toEqual([pupil]);
});

test("what raw SQL writes in a batch, Prisma's models can find", async () => {
  const { pupils } = await makeClass(await makeTeacher(), { names: ["Amara"] });
  await inBatch(({ tx }) => write(tx, Prisma.sql`UPDATE "Pupil" SET "stagedAt" = ${AT}, "sound" = ${false}`));
  const found = await db().pupil.findMany({ where: { stagedAt: AT, sound: false }, select: { id: true } });
  expect(found).toEqual([{ id: pupils[0]!.id }]);
});

test("nobody outside a batch reads what it has not committed", async () => {
  let seen: Promise<unknown> | undefined;
  const doomed = inBatch(async ({ tx }) => {
    await addLease(tx, "doomed");
    seen = leases();
    throw new Error("roll back");
  });
  await expect(doomed).rejects.toThrow("roll back");
  expect(await seen).toEqual([]);
  expect(await leases()).toEqual([]);
});

test("a batch that has ended writes nothing, alone or in the next transaction", async () => {
  const ended = await inBatch(async ({ tx }) => ({ tx }));
  await expect(addLease(ended.tx, "alone")).rejects.toThrow();
  await db().$transaction(() => expect(addLease(ended.tx, "joined")).rejects.toThrow());
  expect(await leases()).toEqual([]);
});
