import { DAY_MS, HOUR_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import type { Stop } from "@/lib/server/every";
import { everyOnOneServer } from "@/lib/server/one-server";

/** Long enough for a game that the bell stopped to be finished in next week's lesson. */
const KEPT_MS = 8 * DAY_MS;

/** Games at the board are nobody's work, so those that have been left alone are deleted. */
export async function sweepBoards(now: number): Promise<void> {
  await db().match.deleteMany({ where: { mode: "board", updatedAt: { lt: new Date(now - KEPT_MS) } } });
}

export function keepBoardsSwept(): Stop {
  return everyOnOneServer(HOUR_MS, "boards", () => sweepBoards(Date.now()));
}
