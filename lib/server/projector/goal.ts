import { gameIdSchema, gameOf, mainWorkOf } from "@/lib/games/settings-for";
import { db } from "@/lib/server/db/client";
import type { Session } from "@/lib/server/db/generated/client";

/** The tiles that cover one picture. */
const TILES = 36;
/** A tile costs a star for every so many pupils, so that a picture takes a large class as long as a small one. */
const PUPILS_A_STAR = 5;
const TOP = 5;
/** A list that left out fewer would tell the class who is last. */
const FEWEST_LEFT_OUT = 3;

export interface Goal {
  stars: number;
  /** How many pictures have been uncovered. */
  pictures: number;
  /** Of the picture in hand. */
  tilesTurned: number;
  tiles: number;
  starsToGo: number;
}

export interface Earned {
  goal: Goal;
  /** By pupil id. What two did as a pair is the class's, and neither's own. */
  own: Map<string, number>;
}

/** A sum is a success of its own only in these. In the others it is a step on the way to one. */
const GAMES_OF_SUMS = gameIdSchema.options.filter((game) => mainWorkOf(game) === "step");

/** Roughly in step with how long each takes, so that the goal fills at a like rate in every game. */
function starsFor(game: string, kind: string): number {
  return gameOf(gameIdSchema.parse(game)).about.stars ?? (kind === "step" || kind === "flip" ? 1 : 5);
}

export function goalOf(stars: number, classSize: number): Goal {
  const perTile = Math.max(1, Math.ceil(classSize / PUPILS_A_STAR));
  const perPicture = perTile * TILES;
  const towardsNext = stars % perPicture;
  return {
    stars,
    pictures: Math.floor(stars / perPicture),
    tilesTurned: Math.floor(towardsNext / perTile),
    tiles: TILES,
    starsToGo: perPicture - towardsNext,
  };
}

/** Only successes are read, so nothing that a child gets wrong can move the goal. */
export async function earnedIn({ id: sessionId, classId, startedAt }: Session): Promise<Earned> {
  const groups = await db().attempt.groupBy({
    by: ["pupilId", "game", "kind", "paired"],
    where: {
      sessionId,
      OR: [{ kind: { not: "step" } }, { game: { in: GAMES_OF_SUMS } }],
      outcome: { in: ["made", "helped", "right"] },
    },
    _count: true,
  });
  // The class as the lesson found it: a pupil who is added now must not put tiles back.
  const classSize = await db().enrolment.count({
    where: {
      classId,
      AND: [
        { OR: [{ joinedAt: { lte: startedAt } }, { joinedAt: null, pupil: { createdAt: { lte: startedAt } } }] },
        { OR: [{ removedAt: null }, { removedAt: { gt: startedAt } }] },
      ],
    },
  });
  const own = new Map<string, number>();
  let stars = 0;
  for (const { pupilId, game, kind, paired, _count: count } of groups) {
    const earned = count * starsFor(game, kind);
    stars += earned;
    if (!paired) own.set(pupilId, (own.get(pupilId) ?? 0) + earned);
  }
  return { goal: goalOf(stars, classSize), own };
}

/** At most five, from the top half only, and never some of a tie without the rest. */
export function topOf<Player extends { stars: number }>(players: readonly Player[]): Player[] {
  const ranked = players.toSorted((a, b) => b.stars - a.stars);
  const places = Math.max(0, Math.min(TOP, Math.floor(ranked.length / 2), ranked.length - FEWEST_LEFT_OUT));
  const bestLeftOut = ranked[places]?.stars ?? 0;
  return ranked.filter(({ stars }) => stars > bestLeftOut);
}
