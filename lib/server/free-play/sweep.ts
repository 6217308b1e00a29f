import { MINUTE_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import { every, type Stop } from "@/lib/server/every";
import { everyOnOneServer } from "@/lib/server/one-server";
import { stale, type Topic } from "@/lib/server/signals";
import { GUEST_MATCH_MS } from "./limits";
import { CLASSLESS } from "./unfinished";

const INVITATIONS_EVERY_MS = 5_000;
const GUESTS_EVERY_MS = 10 * MINUTE_MS;

/** Deletes the invitations whose time is up, and takes them off both people's screens. */
export async function sweepInvitations(): Promise<void> {
  const where = { expiresAt: { lte: new Date() } };
  const expired = await db().invitation.findMany({ where, select: { host: true, invitee: true } });
  if (expired.length === 0) return;
  await db().invitation.deleteMany({ where });
  stale(...expired.flatMap(({ host, invitee }) => (invitee === null ? [host] : [host, invitee]) as Topic[]));
}

export async function sweepGuestMatches(): Promise<void> {
  await db().match.deleteMany({ where: { ...CLASSLESS, createdAt: { lte: new Date(Date.now() - GUEST_MATCH_MS) } } });
}

export function keepFreePlay(): Stop {
  const stops = [
    every(INVITATIONS_EVERY_MS, "invitations", sweepInvitations),
    everyOnOneServer(GUESTS_EVERY_MS, "guests", sweepGuestMatches),
  ];
  return async () => {
    for (const stop of stops) await stop();
  };
}
