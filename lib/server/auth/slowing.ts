import { createHash } from "node:crypto";
import { DAY_MS, MINUTE_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";

const FREE_TRIES = 5;
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 15 * MINUTE_MS;
const FORGOTTEN_AFTER_MS = DAY_MS;

export function pupilAccount(pupilId: string): string {
  return `pupil:${pupilId}`;
}

/** Unknown addresses are slowed like known ones. They are hashed, since people type passwords there by mistake. */
export function emailAccount(email: string): string {
  return `email:${createHash("sha256").update(email).digest("hex")}`;
}

function waitAfter(failures: number): number {
  return failures < FREE_TRIES ? 0 : Math.min(FIRST_WAIT_MS * 2 ** (failures - FREE_TRIES), LONGEST_WAIT_MS);
}

/**
 * Counts a try as wrong before it is judged, so that tries sent together get no more chances than tries sent in
 * turn. `waitMs` is how long until the next try is allowed, should this one be refused or prove wrong.
 */
export async function takeTry(account: string): Promise<{ allowed: boolean; waitMs: number }> {
  return db().$transaction(async (tx) => {
    const now = Date.now();
    await tx.signInLimit.deleteMany({ where: { lastFailure: { lt: new Date(now - FORGOTTEN_AFTER_MS) } } });
    const before = await tx.signInLimit.findUnique({ where: { account } });
    const leftMs = (before?.blockedUntil?.getTime() ?? now) - now;
    if (leftMs > 0) return { allowed: false, waitMs: leftMs };
    const failures = (before?.failures ?? 0) + 1;
    const waitMs = waitAfter(failures);
    const data = { failures, lastFailure: new Date(now), blockedUntil: waitMs > 0 ? new Date(now + waitMs) : null };
    await tx.signInLimit.upsert({ where: { account }, create: { account, ...data }, update: data });
    return { allowed: true, waitMs };
  });
}

export async function forgiveTries(account: string): Promise<void> {
  await db().signInLimit.deleteMany({ where: { account } });
}

/** Which of these accounts must wait before their next try. */
export async function waitingAccounts(accounts: string[]): Promise<Set<string>> {
  const rows = await db().signInLimit.findMany({
    where: { account: { in: accounts }, blockedUntil: { gt: new Date() } },
    select: { account: true },
  });
  return new Set(rows.map((row) => row.account));
}
