import { MINUTE_MS } from "@/lib/learning/durations";
import { db, type Transaction } from "@/lib/server/db/client";
import { log } from "@/lib/server/log";
import { onPostgres } from "@/lib/server/runtime";
import { THE_SCHOOL } from "@/lib/server/school/row";
import { LIVE } from "@/lib/server/sessions/change";

// SQLite zeroes what it deletes (`secure_delete`), but older copies of a page stay in the write-ahead log, and a row
// that was once moved, or was changed before that setting came, can leave a copy in unused space. Only VACUUM, which
// writes the file afresh, is sure to drop those, and every game waits while it runs.

/** Writing this much afresh takes too little time for a game to notice. */
const SMALL_BYTES = 8 * 1024 * 1024;
const QUIET_MS = 10 * MINUTE_MS;

/** Something was deleted of which no byte may stay. Call it in the transaction that deletes it. */
export async function noteResidue(tx: Transaction): Promise<void> {
  const update = { scrubsOwed: { increment: 1 } };
  await tx.school.upsert({ where: THE_SCHOOL, create: { ...THE_SCHOOL, scrubsOwed: 1 }, update });
}

/** False while another process, such as a backup, reads from the log: truncating would wait for it. */
async function emptyLog(): Promise<boolean> {
  type Checkpoint = Record<"busy" | "log" | "checkpointed", number | bigint>[];
  const [copied] = await db().$queryRaw<Checkpoint>`PRAGMA wal_checkpoint(PASSIVE)`;
  if (copied?.log !== copied?.checkpointed) return false;
  const [emptied] = await db().$queryRaw<Checkpoint>`PRAGMA wal_checkpoint(TRUNCATE)`;
  return Number(emptied?.busy) === 0;
}

async function isSmall(): Promise<boolean> {
  const [size] = await db().$queryRaw<{ bytes: number | bigint }[]>`
    SELECT page_count * page_size AS bytes FROM pragma_page_count(), pragma_page_size()`;
  return Number(size?.bytes) <= SMALL_BYTES;
}

async function isQuiet(): Promise<boolean> {
  const latest = await db().attempt.findFirst({ orderBy: { id: "desc" }, select: { at: true } });
  if (latest && latest.at.getTime() > Date.now() - QUIET_MS) return false;
  const running = await db().match.count({ where: { dueAt: { gte: new Date(0) } } });
  return running + (await db().session.count({ where: LIVE })) === 0;
}

async function payWhatIsOwed(mayPause: boolean): Promise<void> {
  const owed = (await db().school.findUnique({ where: THE_SCHOOL }))?.scrubsOwed ?? 0;
  if (owed === 0 || onPostgres() || !(await emptyLog())) return;
  if (!(await isSmall()) && !(mayPause && (await isQuiet()))) return;
  await db().$executeRaw`VACUUM`;
  if (await emptyLog()) await db().school.updateMany({ where: { scrubsOwed: owed }, data: { scrubsOwed: 0 } });
}

/**
 * Clears deleted bytes out of the database's files. A large file is written afresh only by the background job, which
 * gives `mayPause`, and only when nobody is playing. What cannot be done now, as on a full disk, stays owed.
 */
export function scrub(mayPause: boolean = false): Promise<void> {
  return payWhatIsOwed(mayPause).catch((error: unknown) => log.warn({ err: error }, "The database was not scrubbed"));
}
