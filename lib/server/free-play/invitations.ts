import { z } from "zod";
import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import { gameAt, gameIdSchema } from "@/lib/games/settings-for";
import { settingsSchema } from "@/lib/games/table/table";
import { LEVELS, type Level } from "@/lib/learning/levels";
import type { Actor } from "@/lib/server/auth/actor";
import type { Invitation, Prisma } from "@/lib/server/db/generated/client";
import type { Batch } from "@/lib/server/matches/batch";
import { changeMatches } from "@/lib/server/matches/change";
import { holderOf } from "@/lib/server/matches/stored";
import { Problem } from "@/lib/server/problem";
import { settingsOf, type Choice } from "./choice";
import { deal, tell, withdrawAll } from "./deal";
import { INVITATION_OVER, offer, openAt, takeUp } from "./offer";
import { dealRematch } from "./rematch";
import { personOf, planOf, requireGuestsAllowed, requireOpen, type Person } from "./standing";

/** A pupil meets classmates only, so no link is ever theirs to take. */
export function addressedTo({ holder, classId }: Person): Prisma.InvitationWhereInput {
  const mine = classId === null ? { OR: [{ invitee: holder }, { invitee: null }] } : { invitee: holder };
  return { ...mine, classId, host: { not: holder } };
}

interface Proposal {
  game: GameId;
  options: AnySettings;
}

/** An early learner is asked to the early form of whatever a classmate chose, which has no twists. */
function suitedTo(invitee: Level, { game, options }: Proposal): Proposal {
  return invitee === "early" ? { game: gameAt(game, invitee), options: {} } : { game, options };
}

/** A pupil invites a classmate, and anyone else makes a link. Answers the invitation's id. */
export function invite(actor: Actor, { game, level, options, classmate }: Choice): Promise<string> {
  const me = personOf(actor);
  return changeMatches(async (batch) => {
    await requireOpen(batch.tx, me.classId, true);
    const { profile } = await planOf(batch.tx, me, level);
    settingsOf(game, profile.level, options, 2);
    const terms = { game, options, level: profile.level };
    if (actor.kind !== "pupil") {
      await requireGuestsAllowed(batch.tx);
      return offer(batch, me, { ...terms, invitee: null });
    }
    if (classmate === undefined || classmate === actor.id) throw new Problem("invalid", "Choose who to play with.");
    const friend = await planOf(batch.tx, { ...me, holder: holderOf({ kind: "pupil", id: classmate }) }, level);
    return offer(batch, me, { ...terms, ...suitedTo(friend.profile.level, terms), invitee: friend.holder });
  });
}

async function dealOffered(batch: Batch, invitation: Invitation, invitee: Person): Promise<string> {
  const { host, classId, rematchOf } = invitation;
  if (rematchOf) return dealRematch(batch, await batch.match(rematchOf));
  const [game, chosen] = [gameIdSchema.parse(invitation.game), z.enum(LEVELS).parse(invitation.level)];
  const players = [await planOf(batch.tx, { holder: host, classId }, chosen), await planOf(batch.tx, invitee, chosen)];
  // What the two share, such as the length of a look, suits the one at the easier level.
  const level = LEVELS.find((each) => players.some(({ profile }) => profile.level === each)) ?? chosen;
  const settings = settingsOf(game, level, settingsSchema.parse(JSON.parse(invitation.options)), players.length);
  return deal(batch, { game, settings, players, classId });
}

/** Answers the id of the match. Accepted twice, it is the same one. */
export function acceptInvitation(actor: Actor, id: string): Promise<string> {
  const me = personOf(actor);
  return changeMatches(async (batch) => {
    await requireOpen(batch.tx, me.classId, true);
    const invitation = await batch.tx.invitation.findFirst({ where: { id, ...addressedTo(me) } });
    if (!invitation) throw new Problem("notFound", INVITATION_OVER);
    return invitation.matchId ?? takeUp(batch, invitation, me.holder, () => dealOffered(batch, invitation, me));
  });
}

export function declineInvitation(actor: Actor, id: string): Promise<void> {
  const invitee = holderOf(actor);
  return changeMatches(async (batch) => {
    const where = { id, invitee, ...openAt(batch.wall) };
    const invitation = await batch.tx.invitation.findFirst({ where, select: { host: true } });
    if (!invitation) return;
    await batch.tx.invitation.updateMany({ where, data: { declined: true } });
    tell(batch, invitation.host, invitee);
  });
}

export function withdrawInvitation(actor: Actor): Promise<void> {
  return changeMatches((batch) => withdrawAll(batch, holderOf(actor)));
}
