import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import path from "node:path";
import { HOUR_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import { Turns } from "@/lib/server/db/turns";
import { every, type Stop } from "@/lib/server/every";
import { log } from "@/lib/server/log";
import { packageRoot } from "@/lib/server/package-root";
import { Problem } from "@/lib/server/problem";
import { config } from "@/lib/server/runtime";
import { diskFault } from "./files";
import { listCopies, LOOK_MS, newCopy, pruneCopies, removeWorkOf } from "./folder";
import { keeper, makesDailyCopies, type Keeper } from "./status";

/** Under a day, so that a laptop that is switched on at about the same time each morning makes one each morning. */
const DUE_AFTER_MS = 22 * HOUR_MS;
const UNFORESEEN = "The copy stopped for a reason that was not foreseen. Run numberyard backup to see it.";

function giveWayToGames(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_LOW);
  } catch {
    // It has ended already, or the system does not allow it. The copy is as good.
  }
}

/** Has `numberyard backup` run in a process of its own, one at a time: in this one it would freeze every game. */
class Copier implements Keeper {
  fault: string | null = null;
  private readonly turns = new Turns();
  private download: Promise<string> | undefined;
  private child: ChildProcess | undefined;
  private stopped = false;

  copyToDownload(): Promise<string> {
    return (this.download ??= this.copy("download").finally(() => (this.download = undefined)));
  }

  copy(reason: "daily" | "download"): Promise<string> {
    return this.turns.during(async () => {
      try {
        const file = newCopy(config().dataDir, reason);
        await this.run(file);
        this.fault = null;
        pruneCopies(config().dataDir, Date.now());
        return file;
      } catch (error) {
        const onDisk = diskFault(error);
        if (onDisk) this.fault = `The backups folder cannot be used: ${onDisk}.`;
        else this.fault = error instanceof Problem ? error.message : UNFORESEEN;
        if (!this.stopped) log.error({ err: error, reason }, "A backup failed: the administrator's page says why");
        throw new Problem("conflict", this.fault, { cause: error });
      }
    });
  }

  stop(): Promise<void> {
    this.stopped = true;
    this.child?.kill();
    return this.turns.during(() => Promise.resolve());
  }

  private async run(file: string): Promise<void> {
    if (this.stopped) throw new Problem("conflict", "Numberyard is stopping.");
    const { dataDir, databaseUrl } = config();
    const command = path.join(packageRoot(), "bin", "as-built.mjs");
    const child = spawn(process.execPath, [command, "backup", file, "--data", dataDir], {
      stdio: ["ignore", "ignore", "pipe"],
      env: { ...process.env, DATABASE_URL: databaseUrl, NODE_NO_WARNINGS: "1" },
      windowsHide: true,
    });
    this.child = child;
    if (child.pid !== undefined) giveWayToGames(child.pid);
    let said = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => (said += text));
    const [code] = (await once(child, "close")) as [number | null];
    if (code === 0) return;
    if (child.pid !== undefined) removeWorkOf(dataDir, child.pid);
    // A foreseen failure is one line, and anything else is a stack.
    throw new Problem("conflict", /^.+\n$/.test(said) ? said.trim() : UNFORESEEN);
  }
}

async function isDue(now: number): Promise<boolean> {
  const isFresh = listCopies(config().dataDir).some(
    ({ reason, madeAt }) => reason === "daily" && madeAt <= now && now - madeAt < DUE_AFTER_MS,
  );
  return makesDailyCopies() && !isFresh && (await db().teacher.count()) > 0;
}

/** Makes the daily copy and deletes old ones, for as long as the server runs. Each data folder has its own. */
export function keepBackups(): Stop {
  const copier = new Copier();
  keeper.set(copier);
  const stopLooking = every(LOOK_MS, "backups", async () => {
    // First, so that it frees room for the copy, and so that no fault of the copy's keeps erased data past its day.
    pruneCopies(config().dataDir, Date.now());
    // The copier has logged it.
    if (await isDue(Date.now())) await copier.copy("daily").catch(() => undefined);
  });
  return async () => {
    await Promise.all([stopLooking(), copier.stop()]);
  };
}
