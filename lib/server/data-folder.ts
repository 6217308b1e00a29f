import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { errorCode, Problem } from "@/lib/server/problem";

const SECRET_BYTES = 32;

/** Where this operating system keeps a user's application data. */
export function defaultDataDir(name: string = "numberyard"): string {
  if (process.platform === "win32") {
    return path.join(process.env.LOCALAPPDATA || path.join(homedir(), "AppData", "Local"), name);
  }
  if (process.platform === "darwin") return path.join(homedir(), "Library", "Application Support", name);
  return path.join(process.env.XDG_DATA_HOME || path.join(homedir(), ".local", "share"), name);
}

export function databaseFile(dataDir: string): string {
  return path.join(dataDir, "numberyard.db");
}

export function secretFile(dataDir: string): string {
  return path.join(dataDir, "secret");
}

export function hasDatabase(dataDir: string): boolean {
  try {
    return statSync(databaseFile(dataDir)).size > 0;
  } catch {
    return false;
  }
}

export function noDatabaseIn(dataDir: string): Problem {
  const message = `There is no Numberyard database to read in ${dataDir}: name its folder with --data.`;
  return new Problem("cannotStart", message);
}

/** Writes a file for real: permission bits do not tell of a full disk or of Windows' access lists. */
function proveWritable(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const probe = path.join(dataDir, `.probe-${process.pid}`);
  try {
    writeFileSync(probe, "probe");
  } finally {
    rmSync(probe, { force: true });
  }
  // SQLite gives its side files the database's own permissions, so making that file here keeps all of them private.
  if (existsSync(databaseFile(dataDir))) accessSync(databaseFile(dataDir), constants.R_OK | constants.W_OK);
  else writeFileSync(databaseFile(dataDir), "", { flag: "a", mode: 0o600 });
}

function readOrMakeSecret(dataDir: string): string {
  const file = secretFile(dataDir);
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (kept.length >= SECRET_BYTES) return kept;
  const secret = randomBytes(SECRET_BYTES).toString("base64url");
  writeFileSync(`${file}.new`, secret, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
  return secret;
}

/** Makes the folder and its secret if they are missing, for this user's eyes only. */
export function openDataFolder(dataDir: string): { secret: string } {
  try {
    proveWritable(dataDir);
    return { secret: readOrMakeSecret(dataDir) };
  } catch (error) {
    const message =
      errorCode(error) === "ENOSPC"
        ? `The disk that holds the data folder ${dataDir} is full: free some space, or choose another folder with --data.`
        : `Numberyard cannot write to the data folder ${dataDir}: choose a folder that you can write to with --data.`;
    throw new Problem("cannotStart", message, { cause: error });
  }
}
