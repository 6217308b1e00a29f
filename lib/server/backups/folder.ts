// The copies that Numberyard keeps for itself. A copy's name is all that is recorded of it.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { DAY_MS, MINUTE_MS } from "@/lib/learning/durations";
import { BACKUP_DAYS } from "./expiry";
import { giveToOwnerOf } from "./files";

export type Reason = "daily" | "download" | "before-upgrade" | "before-restore" | "damaged";

export interface Copy {
  file: string;
  reason: Reason;
  madeAt: number;
}

/** How often the server looks whether a copy is due or too old. */
export const LOOK_MS = 10 * MINUTE_MS;

const WEEK_MS = 7 * DAY_MS;
const NAME =
  /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-(daily|download|before-upgrade|before-restore|damaged)(\.backup)?$/;
const WORK = ".work-";

/** A server that fails to upgrade may be restarted for ever, and a button may be pressed all day. */
const MOST_KEPT: Partial<Record<Reason, number>> = { download: 1, "before-upgrade": 3 };

export function backupsFolder(dataDir: string): string {
  return path.join(dataDir, "backups");
}

/** Where a new copy goes. A damaged database cannot be packed, so its files are kept in a folder of this name. */
export function newCopy(dataDir: string, reason: Reason, now: number = Date.now()): string {
  mkdirSync(backupsFolder(dataDir), { recursive: true, mode: 0o700 });
  giveToOwnerOf(dataDir, backupsFolder(dataDir));
  const name = `${new Date(now).toISOString().replaceAll(":", "")}-${reason}`;
  return path.join(backupsFolder(dataDir), reason === "damaged" ? name : `${name}.backup`);
}

function entriesOf(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
}

/** Newest first. A file of any other name is somebody else's, and is left alone. */
export function listCopies(dataDir: string): Copy[] {
  const copies = entriesOf(backupsFolder(dataDir)).flatMap((name) => {
    const [, hour, minute, second, reason] = NAME.exec(name) ?? [];
    const madeAt = Date.parse(`${hour}:${minute}:${second}`);
    const file = path.join(backupsFolder(dataDir), name);
    return reason && !Number.isNaN(madeAt) ? [{ file, reason: reason as Reason, madeAt }] : [];
  });
  return copies.sort((a, b) => b.madeAt - a.madeAt);
}

function isSpare(copy: Copy, copies: Copy[], now: number): boolean {
  // Early by two looks, so that `lastBackupExpiresAt` is never too soon.
  if (now - copy.madeAt >= BACKUP_DAYS * DAY_MS - 2 * LOOK_MS) return true;
  // One that is dated in the future, by a clock since put right, must not push out those made now.
  const alike = copies.filter(({ reason, madeAt }) => reason === copy.reason && madeAt <= now);
  if (alike.indexOf(copy) >= (MOST_KEPT[copy.reason] ?? Infinity)) return true;
  if (copy.reason !== "daily" || now - copy.madeAt < WEEK_MS) return false;
  const week = Math.floor(copy.madeAt / WEEK_MS);
  return alike.some(({ madeAt }) => madeAt < copy.madeAt && Math.floor(madeAt / WEEK_MS) === week);
}

function remove(entry: string): void {
  rmSync(entry, { recursive: true, force: true });
}

/** What a process that was killed left half made. */
function leftovers(dataDir: string, pid: number | undefined): string[] {
  const start = pid === undefined ? WORK : `${WORK}${pid}-`;
  return [dataDir, backupsFolder(dataDir)].flatMap((folder) =>
    entriesOf(folder)
      .filter((name) => name.startsWith(start))
      .map((name) => path.join(folder, name)),
  );
}

export function removeWorkOf(dataDir: string, pid: number): void {
  leftovers(dataDir, pid).forEach(remove);
}

/** Keeps a week of daily copies, then one a week, and nothing at all past `BACKUP_DAYS`. */
export function pruneCopies(dataDir: string, now: number): void {
  const copies = listCopies(dataDir);
  for (const copy of copies) if (isSpare(copy, copies, now)) remove(copy.file);
  for (const entry of leftovers(dataDir, undefined)) {
    if (now - (statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? now) > DAY_MS) remove(entry);
  }
}

/** Takes away `folder` and those above it, as far up as `top`, unless something has been put in them. */
function unmake(folder: string, top: string): void {
  for (let at = folder; at.length >= top.length && readdirSync(at).length === 0; at = path.dirname(at)) rmdirSync(at);
}

/** A private folder inside `parent`, so on the same disk, of which nothing is left afterwards. */
export async function withWorkFolder<Value>(parent: string, work: (folder: string) => Promise<Value>): Promise<Value> {
  const made = mkdirSync(parent, { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(path.join(parent, `${WORK}${process.pid}-`));
  try {
    return await work(folder);
  } finally {
    remove(folder);
    if (made !== undefined) unmake(path.resolve(parent), path.resolve(made));
  }
}
