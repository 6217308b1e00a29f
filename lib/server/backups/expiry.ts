import { DAY_MS } from "@/lib/learning/durations";

/** No copy in the backups folder outlives this, whatever it was made for. */
export const BACKUP_DAYS = 30;

/** When the last of the server's own copies that could hold what was erased at this moment is deleted. */
export function lastBackupExpiresAt(erasedAt: number): number {
  return erasedAt + BACKUP_DAYS * DAY_MS;
}

/** @public */
export { DAY_MS } from "@/lib/learning/durations";
