import { MINUTE_MS } from "@/lib/learning/durations";
import type { Session } from "@/lib/server/db/generated/client";
import type { Batch } from "@/lib/server/matches/batch";
import { classChanged } from "@/lib/server/signals";
import type { Activity } from "./activities";

/** Seats nobody, so that the class can be seated all at once and not in the order of signing in. */
export const lobby: Activity = { tend: () => Promise.resolve(null) };

/** A second press finds the class out of the lobby, and does nothing. */
export async function begin({ tx }: Batch, sessionId: string): Promise<void> {
  await tx.session.updateMany({ where: { id: sessionId, activity: "lobby" }, data: { activity: "tables" } });
}

/** The time limit runs from when the class leaves the lobby, be it for the tables, a challenge or a tournament. */
export async function noteLeavingLobby(batch: Batch, before: Session): Promise<void> {
  if (before.activity !== "lobby") return;
  const { tx, wall } = batch;
  const { id, classId, activity, minutes, pausedAt } = await tx.session.findUniqueOrThrow({ where: { id: before.id } });
  if (activity === "lobby") return;
  const endsAt = minutes === null ? null : new Date((pausedAt?.getTime() ?? wall) + minutes * MINUTE_MS);
  await tx.session.update({ where: { id }, data: { endsAt } });
  const data = { shows: "goal" };
  await tx.projector.upsert({ where: { sessionId: id }, create: { sessionId: id, ...data }, update: data });
  batch.afterCommit(() => classChanged(classId));
}
