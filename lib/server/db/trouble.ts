import type { SavingTrouble } from "@/lib/live/protocol";
import { singleton } from "@/lib/server/runtime";

/** Longer than a browser waits before it sends a move again. */
const REMEMBERED_MS = 2500;

interface DriverError {
  code?: unknown;
  cause?: { originalCode?: unknown };
}

const disk = singleton("disk", () => ({ failedAt: -Infinity }));

/** Why the database refused, by SQLite's or PostgreSQL's own code. Prisma wraps some of its driver's errors. */
export function troubleOf(error: unknown): SavingTrouble {
  const thrown = error as (DriverError & { meta?: { driverAdapterError?: DriverError } }) | null | undefined;
  const code = String((thrown?.meta?.driverAdapterError ?? thrown)?.cause?.originalCode ?? thrown?.code);
  if (/^(SQLITE_FULL|SQLITE_IOERR|53100|58030)/.test(code)) return "disk";
  return /^(SQLITE_BUSY|55P03)/.test(code) ? "locked" : "database";
}

export function noteFailedWrite(error: unknown): void {
  if (troubleOf(error) === "disk") disk.get().failedAt = performance.now();
}

/** A disk that has no room for a move may still have some for a small write, so one that succeeds proves little. */
export function diskFailedLately(): boolean {
  return performance.now() - disk.get().failedAt < REMEMBERED_MS;
}
