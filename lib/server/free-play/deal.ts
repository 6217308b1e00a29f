import { gameOf } from "@/lib/games/settings-for";
import { operationsOf } from "@/lib/learning/profile";
import type { MatchMode } from "@/lib/live/modes";
import type { Batch } from "@/lib/server/matches/batch";
import type { MatchPlan, PlayerPlan } from "@/lib/server/matches/plan";
import { seatsHeld } from "@/lib/server/matches/stored";
import { Problem } from "@/lib/server/problem";
import { stale, type Topic } from "@/lib/server/signals";
import { MOST_GUEST_MATCHES, MOST_MATCHES_A_GUEST, MOST_UNFINISHED } from "./limits";
import { isGuest } from "./standing";
import { CLASSLESS, unfinishedOf } from "./unfinished";

export const YARD_FULL = "So many guests are playing that there is no room just now. Try again later.";

/** A holder is also the topic of that person's own feeds. */
export function tell(batch: Batch, ...holders: (string | null)[]): void {
  batch.afterCommit(() => stale(...holders.flatMap((holder) => (holder === null ? [] : [holder as Topic]))));
}

/** Takes back whatever this person has offered and nobody has answered. */
export async function withdrawAll(batch: Batch, host: string): Promise<void> {
  const where = { host, matchId: null, declined: false };
  const open = await batch.tx.invitation.findMany({ where, select: { invitee: true } });
  if (open.length === 0) return;
  await batch.tx.invitation.deleteMany({ where });
  tell(batch, host, ...open.map(({ invitee }) => invitee));
}

async function requireRoom({ tx }: Batch, guests: string[]): Promise<void> {
  if (guests.length === 0) return;
  if ((await tx.match.count({ where: CLASSLESS })) >= MOST_GUEST_MATCHES) throw new Problem("tooMany", YARD_FULL);
  for (const holder of guests) {
    if ((await tx.match.count({ where: { seats: { some: { holder } } } })) < MOST_MATCHES_A_GUEST) continue;
    throw new Problem("tooMany", `A guest can play ${MOST_MATCHES_A_GUEST} games in a day. Come back tomorrow.`);
  }
}

type FreePlan = Pick<MatchPlan, "game" | "settings" | "players"> & { classId: string | null; guided?: boolean };

function modeOf({ guided, classId }: FreePlan, guests: string[]): MatchMode {
  if (guided) return "guided";
  if (classId !== null) return "free";
  return guests.length > 0 ? "guest" : "trial";
}

const EARLY_TARGET_CAP = 20;

/** G32: an early learner in a game with no early form would otherwise face White targets and all four signs. */
function withinReach(player: PlayerPlan): PlayerPlan {
  const { profile } = player;
  if (profile.level !== "early") return player;
  const narrowed = { operations: [...operationsOf(profile)], targetCap: profile.targetCap ?? EARLY_TARGET_CAP };
  return { ...player, profile: { ...profile, ...narrowed } };
}

/** Opens a match within the limits. The caller has checked that its people may play. */
export async function deal(batch: Batch, plan: FreePlan): Promise<string> {
  const { game, settings, classId } = plan;
  const players = gameOf(game).about.earlyForm ? plan.players : plan.players.map(withinReach);
  const holders = [...new Set(players.flatMap((player) => ("holder" in player ? [player.holder] : [])))];
  const guests = holders.filter(isGuest);
  await requireRoom(batch, guests);
  for (const holder of holders) {
    await withdrawAll(batch, holder);
    const unfinished = await unfinishedOf(batch.tx, { holder, classId }, (ids) => batch.load(ids));
    for (const match of unfinished.slice(MOST_UNFINISHED - 1)) {
      batch.sendSafely(match, { type: "leave", seats: seatsHeld(match, holder) });
    }
  }
  tell(batch, ...holders);
  return batch.open({ game, settings, players, classId, mode: modeOf(plan, guests) });
}
