import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { databaseFile, hasDatabase, noDatabaseIn, openDataFolder, secretFile } from "@/lib/server/data-folder";
import { holdsSchool, isDamage } from "@/lib/server/db/migrate";
import { errorCode } from "@/lib/server/problem";
import { giveToOwnerOf, hasRoom, refusal, syncFile, syncFolder } from "./files";
import { newCopy } from "./folder";
import { pack } from "./pack";
import type { Unpacked } from "./unpack";

export const SIDE_FILES = ["-wal", "-shm", "-journal"];

/** In sizes of the data: the copy, that copy packed, and some to spare. */
const ROOM = 1.5;

function packOpen(database: Database.Database, dataDir: string, target: string): Promise<void> {
  function snapshot(file: string): string {
    const pragma = (name: string): number => Number(database.pragma(name, { simple: true }));
    const usedBytes = (pragma("page_count") - pragma("freelist_count")) * pragma("page_size");
    // To find out by filling the disk would stop the games that are being stored on it.
    if (!hasRoom(dataDir, ROOM * usedBytes)) throw Object.assign(new Error("No room for a copy."), { code: "ENOSPC" });
    // One read transaction, which holds up no writer. Unlike a copy of the pages, it takes nothing that was deleted.
    database.prepare("VACUUM INTO ?").run(file);
    return openDataFolder(dataDir).secret;
  }
  return pack(dataDir, snapshot, target);
}

/** Copies the school as it is, in whichever version's format. This blocks, so a server has another process do it. */
export async function backUpSqlite(dataDir: string, target: string): Promise<void> {
  if (!hasDatabase(dataDir)) throw noDatabaseIn(dataDir);
  const database = new Database(databaseFile(dataDir), { fileMustExist: true });
  try {
    if (!holdsSchool(database)) throw noDatabaseIn(dataDir);
    await packOpen(database, dataDir, target);
  } catch (error) {
    if (!isDamage(error)) throw error;
    throw refusal(`The database ${database.name} is damaged, so no backup was made: restore an earlier one.`, error);
  } finally {
    database.close();
  }
}

/** A server holds a shared lock for as long as it has the file open, and the system drops it if the server dies. */
function lockOutOthers(database: Database.Database, dataDir: string): void {
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
  } catch (error) {
    if (!errorCode(error)?.startsWith("SQLITE_BUSY")) throw error;
    throw refusal(`Numberyard, or another program, is using ${dataDir}: stop it, then restore. Nothing was changed.`);
  }
}

/** What cannot be read as a school is kept byte for byte, since something may yet be saved from it. */
function keepFiles(dataDir: string): string {
  const folder = newCopy(dataDir, "damaged");
  mkdirSync(folder, { mode: 0o700 });
  const files = [secretFile(dataDir), ...["", ...SIDE_FILES].map((ending) => databaseFile(dataDir) + ending)];
  for (const file of files.filter((each) => existsSync(each))) {
    const copy = path.join(folder, path.basename(file));
    copyFileSync(file, copy);
    giveToOwnerOf(dataDir, folder, copy);
    syncFile(copy);
  }
  syncFolder(folder);
  return folder;
}

async function keepPresent(dataDir: string): Promise<string> {
  const database = new Database(databaseFile(dataDir), { fileMustExist: true, timeout: 1000 });
  try {
    lockOutOthers(database, dataDir);
    if (holdsSchool(database)) {
      const copy = newCopy(dataDir, "before-restore");
      await packOpen(database, dataDir, copy);
      return copy;
    }
  } catch (error) {
    if (!isDamage(error)) throw error;
  } finally {
    database.close();
  }
  return keepFiles(dataDir);
}

/** Answers where what was there before has been kept. `school` must be on the data folder's disk. */
export async function restoreSqlite(dataDir: string, school: Unpacked): Promise<string | null> {
  // Whatever needs room on the disk comes first, so that only two renames are left.
  const secret = `${school.database}.secret`;
  writeFileSync(secret, school.secret);
  for (const file of [school.database, secret]) {
    chmodSync(file, 0o600);
    giveToOwnerOf(dataDir, file);
    syncFile(file);
  }
  const kept = hasDatabase(dataDir) ? await keepPresent(dataDir) : null;
  // The old database's log would be played into the new one.
  for (const ending of SIDE_FILES) rmSync(databaseFile(dataDir) + ending, { force: true });
  renameSync(school.database, databaseFile(dataDir));
  renameSync(secret, secretFile(dataDir));
  syncFolder(dataDir);
  return kept;
}
