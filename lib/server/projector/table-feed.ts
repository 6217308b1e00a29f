import { gameOf } from "@/lib/games/settings-for";
import type { MatchSnapshot } from "@/lib/live/protocol";
import { asTeacher } from "@/lib/server/auth/as";
import { sessionParams, type SessionParams } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { snapshotOf } from "@/lib/server/matches/snapshot";
import type { StoredMatch } from "@/lib/server/matches/stored";
import { shownSession } from "./session";
import { followedTable } from "./tables";

/**
 * A spectator's view with nobody's name. Scores, and Number Hunt's misses, are the game itself and cannot be left out,
 * so the class is never told whose they are.
 */
function forTheClass(match: StoredMatch): MatchSnapshot {
  const snapshot = snapshotOf(match, [], new Map(), Date.now());
  const { play } = snapshot;
  const view = play && gameOf(match.game).forTheClass?.(play.view);
  return play && view ? { ...snapshot, play: { ...play, view } } : snapshot;
}

/** The table that the projector follows. Null is the gap between two of its games. */
export const projectorTableFeed: Feed<SessionParams, MatchSnapshot | null> = {
  params: sessionParams,
  async read(actor, { sessionId }) {
    const match = await followedTable(await shownSession(asTeacher(actor), sessionId));
    return match && forTheClass(match);
  },
  topics: (_actor, { sessionId }) => [`session:${sessionId}`],
  restMs: 100,
};
