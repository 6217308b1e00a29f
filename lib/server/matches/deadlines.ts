import { HOUR_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import { every, type Stop } from "@/lib/server/every";
import { isProblem } from "@/lib/server/problem";
import { onSignal } from "@/lib/server/signals";
import type { MoveQueue } from "./queue";
import { dueAtOf } from "./stored";

const SWEEP_MS = 1000;
const MOST_SWEPT = 400;
/** A damaged match is tried again this much later, so that it cannot crowd others out of the sweep. */
const PUT_OFF_MS = HOUR_MS;

/** A timer fires each match's next deadline, and a sweep catches those whose timer died with its process. */
export function keepDeadlines(queue: MoveQueue): Stop {
  const timers = new Map<string, { timer: NodeJS.Timeout; seq: number }>();

  function cancel(matchId: string): void {
    clearTimeout(timers.get(matchId)?.timer);
    timers.delete(matchId);
  }

  // The server that last wrote a match keeps its timer.
  const stopYielding = onSignal("matchChangedElsewhere", (matchId, seq) => {
    if ((timers.get(matchId)?.seq ?? seq) < seq) cancel(matchId);
  });

  const stopListening = onSignal("matchChanged", (match) => {
    cancel(match.id);
    const due = dueAtOf(match);
    if (due === null) return;
    const fire = (): void => {
      timers.delete(match.id);
      // The queue has logged any failure, and the sweep tries again.
      queue.submit(match.id, { type: "tick" }).catch(() => undefined);
    };
    // Node fires at once a timer that is too far off for it.
    const waitMs = Math.min(Math.max(0, due - Date.now()), PUT_OFF_MS);
    timers.set(match.id, { timer: setTimeout(fire, waitMs + 1), seq: match.seq });
  });

  async function tick(id: string): Promise<void> {
    await queue.submit(id, { type: "tick" }).catch(async (error: unknown) => {
      if (isProblem(error))
        await db().match.updateMany({ where: { id }, data: { dueAt: new Date(Date.now() + PUT_OFF_MS) } });
    });
  }

  const stopSweeping = every(SWEEP_MS, "deadlines", async () => {
    const where = { dueAt: { lte: new Date() } };
    // Without an order Prisma sorts by id, and SQLite then reads every match ever played.
    const overdue = await db().match.findMany({
      where,
      select: { id: true },
      orderBy: { dueAt: "asc" },
      take: MOST_SWEPT,
    });
    await Promise.all(overdue.map(({ id }) => tick(id)));
  });

  return async () => {
    stopListening();
    stopYielding();
    for (const matchId of timers.keys()) cancel(matchId);
    await stopSweeping();
  };
}
