import type { AnySettings } from "@/lib/games/contract";
import { gameOf } from "@/lib/games/settings-for";
import { profileSchema } from "@/lib/learning/profile";
import type { Actor } from "@/lib/server/auth/actor";
import type { Batch } from "@/lib/server/matches/batch";
import { changeMatches } from "@/lib/server/matches/change";
import type { PlayerPlan } from "@/lib/server/matches/plan";
import { seatsHeld, type StoredMatch } from "@/lib/server/matches/stored";
import { NOBODY } from "@/lib/server/privacy/seats";
import { Problem } from "@/lib/server/problem";
import { settingsOf } from "./choice";
import { deal } from "./deal";
import { offer, openAt, takeUp } from "./offer";
import { personOf, planOf, requireOpen } from "./standing";
import { ownMatch } from "./start";

/** Where to go next: to a table, or to wait for a friend's answer. */
export type Next = { matchId: string } | { invitationId: string };

/** Everyone keeps their seat, and a bot that took over from a friend keeps that one. */
async function samePlayers(batch: Batch, { table, seats, classId }: StoredMatch): Promise<PlayerPlan[]> {
  const players: PlayerPlan[] = [];
  for (const { seat } of table.chairs) {
    if (seat.presence === "left") continue;
    const row = seats.find((each) => each.seat === seat.id);
    if (seat.bot) players.push({ bot: seat.bot, profile: profileSchema.parse(seat) });
    else if (row) players.push({ ...(await planOf(batch.tx, { ...row, classId }, seat.level)), pupilId: row.pupilId });
  }
  return players;
}

/** Deals the match that follows a finished one. After a guided game that is a full game. */
export async function dealRematch(batch: Batch, match: StoredMatch): Promise<string> {
  const { id, game, mode, table, classId } = match;
  const players = await samePlayers(batch, match);
  const rules = gameOf(game);
  const result = rules.result(table.state);
  const changes = (result && rules.about.rematch?.(result)) as AnySettings | null | undefined;
  const options = { ...(mode === "guided" ? {} : table.settings), ...changes };
  const settings = settingsOf(game, players[0]?.profile.level ?? "white", options, players.length);
  const rematchId = await deal(batch, { game, settings, players, classId });
  await batch.tx.match.updateMany({ where: { id }, data: { rematchId } });
  return rematchId;
}

/** Alone, it deals at once. A friend is asked first, and both who press it arrive at one table. */
export function playAgain(actor: Actor, matchId: string): Promise<Next> {
  const me = personOf(actor);
  return changeMatches(async (batch): Promise<Next> => {
    const { tx, wall } = batch;
    const match = await ownMatch(batch, actor, matchId);
    if (!match.finishedAt) throw new Problem("conflict", "This game is not over yet.");
    const friend = match.seats.find(({ holder }) => holder !== me.holder && seatsHeld(match, holder).length > 0);
    await requireOpen(tx, me.classId, friend !== undefined);
    const { rematchId } = await tx.match.findUniqueOrThrow({ where: { id: matchId }, select: { rematchId: true } });
    if (rematchId) return { matchId: rematchId };
    if (friend?.holder === NOBODY) throw new Problem("conflict", "They can’t play again. Choose another game.");
    if (!friend) return { matchId: await dealRematch(batch, match) };

    const asked = await tx.invitation.findFirst({
      where: { rematchOf: matchId, host: friend.holder, ...openAt(wall) },
    });
    if (!asked) {
      const level = match.table.chairs[0]?.seat.level ?? "white";
      const terms = { invitee: friend.holder, game: match.game, level, options: match.table.settings };
      return { invitationId: await offer(batch, me, { ...terms, rematchOf: matchId }) };
    }
    return { matchId: await takeUp(batch, asked, me.holder, () => dealRematch(batch, match)) };
  });
}
