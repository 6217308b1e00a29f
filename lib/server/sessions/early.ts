import type { AnySettings } from "@/lib/games/contract";
import { MOST_SEATS } from "@/lib/games/limits";
import type { GameId } from "@/lib/games/list";
import { EARLY_GAME, WARM_UP } from "@/lib/games/roles";
import type { SeatingRules } from "@/lib/games/seating/rules";
import { gameOf, settingsFor } from "@/lib/games/settings-for";
import type { Batch } from "@/lib/server/matches/batch";
import type { Lesson, LessonPupil } from "./lesson";

export interface EarlyPlan extends Pick<SeatingRules, "min" | "size" | "max"> {
  game: GameId;
  options: AnySettings;
}

export function isEarly({ plan }: LessonPupil): boolean {
  return plan.profile.level === "early";
}

/** What a lesson's early learners play, and how many of them sit together. */
export function earlyPlanOf({ session, game, options }: Pick<Lesson, "session" | "game" | "options">): EarlyPlan {
  // Once placed by a warm-up, early learners go on to their own game.
  if (gameOf(game).about.earlyForm && game !== WARM_UP) {
    const { min, max, best } = gameOf(game).about.seats(settingsFor(game, "early", "session", options));
    return { game, options, min, max, size: best };
  }
  const size = session.earlyTableSize;
  return { game: EARLY_GAME, options: {}, size, min: Math.min(2, size), max: size > 1 ? MOST_SEATS : 1 };
}

/** G34: five stars do not go round a table evenly, so whoever has made fewest in this lesson goes first. */
export async function inTurnOrder({ tx }: Batch, { session }: Lesson, pupils: LessonPupil[]): Promise<LessonPupil[]> {
  const made = await tx.attempt.groupBy({
    by: ["pupilId"],
    where: { sessionId: session.id, kind: "target", outcome: { not: "unreached" } },
    _count: true,
  });
  const starsOf = ({ id }: LessonPupil): number => made.find(({ pupilId }) => pupilId === id)?._count ?? 0;
  return pupils.toSorted((a, b) => starsOf(a) - starsOf(b));
}
