import type { AnySettings } from "@/lib/games/contract";
import { gameOf, settingsFor } from "@/lib/games/settings-for";
import type { Actor } from "@/lib/server/auth/actor";
import { NO_SUCH_MATCH, type Batch } from "@/lib/server/matches/batch";
import { changeMatches } from "@/lib/server/matches/change";
import type { PersonPlan, PlayerPlan } from "@/lib/server/matches/plan";
import { seatsHeld, type StoredMatch } from "@/lib/server/matches/stored";
import { Problem } from "@/lib/server/problem";
import { NOT_A_WAY, settingsOf, type Choice } from "./choice";
import { deal, tell } from "./deal";
import { personOf, planOf, requireOpen } from "./standing";
import { FREE_MODES } from "./unfinished";

function rivalsOf({ game, company, bot }: Choice, me: PersonPlan): PlayerPlan[] {
  const { about } = gameOf(game);
  const { profile } = me;
  if (company === "solo") return [];
  if (company === "bot") return [{ bot, profile }];
  if (company === "firstGame") return about.firstGame.bots.map((level) => ({ bot: level, profile }));
  // Nobody knows who sits on the far side of a shared device, so it is nobody's work.
  if (company === "oneDevice" && about.oneDevice) return [{ ...me, pupilId: null }];
  throw new Problem("invalid", NOT_A_WAY);
}

/** Deals a game that needs nobody else's consent, and answers its id. */
export function startGame(actor: Actor, choice: Choice): Promise<string> {
  const person = personOf(actor);
  const { game, company, options, level } = choice;
  return changeMatches(async (batch) => {
    await requireOpen(batch.tx, person.classId, false);
    const me = await planOf(batch.tx, person, level);
    const players = [me, ...rivalsOf(choice, me)];
    const { about } = gameOf(game);
    const guided = company === "firstGame";
    // A first game is White's, unless there is an early form for this child (N22, S14).
    const easiest = me.profile.level === "early" && about.earlyForm ? "early" : "white";
    const settings = guided
      ? settingsFor(game, easiest, "free", about.firstGame.settings as AnySettings)
      : settingsOf(game, me.profile.level, options, players.length);
    return deal(batch, { game, settings, players, guided, classId: person.classId });
  });
}

/** A free-play match in which this person sits. Any other is not found. */
export async function ownMatch(batch: Batch, actor: Actor, matchId: string): Promise<StoredMatch> {
  const match = await batch.match(matchId);
  const { holder, classId } = personOf(actor);
  const isOwn = FREE_MODES.includes(match.mode) && match.classId === classId && seatsHeld(match, holder).length > 0;
  if (!isOwn) throw new Problem("notFound", NO_SUCH_MATCH);
  return match;
}

/** A5: a friend keeps their game, with a bot in the empty seat. A game with nobody left in it ends. */
export function leaveGame(actor: Actor, matchId: string): Promise<void> {
  const { holder } = personOf(actor);
  return changeMatches(async (batch) => {
    const match = await ownMatch(batch, actor, matchId);
    batch.send(match, { type: "leave", seats: seatsHeld(match, holder) });
    tell(batch, holder);
  });
}
