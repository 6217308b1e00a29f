import { isRated, newLearner, standingAfter } from "@/lib/learning/learner";
import type { Transaction } from "@/lib/server/db/client";
import type { RatingDay } from "@/lib/server/db/generated/client";
import { upserter } from "./bulk";
import { standingsOf, type DatedAttempt } from "./stored";

const writeRatings = upserter("PupilRating", ["pupilId"], ["rating", "deals", "recent"], "replace");
const writeDays = upserter("RatingDay", ["pupilId", "day"], ["rating"], "replace");

export async function rollRatings(tx: Transaction, attempts: readonly DatedAttempt[]): Promise<void> {
  const deals = attempts.flatMap(({ attempt, ...rest }) => (isRated(attempt) ? [{ attempt, ...rest }] : []));
  if (deals.length === 0) return;
  const standings = await standingsOf(tx, [...new Set(deals.map(({ pupilId }) => pupilId))]);
  const days = new Map<string, RatingDay>();
  for (const { pupilId, day, level, attempt } of deals) {
    const after = standingAfter(standings.get(pupilId) ?? newLearner(), attempt, level);
    standings.set(pupilId, after);
    days.set(`${pupilId}\n${day}`, { pupilId, day, rating: after.rating });
  }
  await writeRatings(
    tx,
    [...standings].map(([pupilId, standing]) => ({ pupilId, ...standing, recent: JSON.stringify(standing.recent) })),
  );
  await writeDays(tx, [...days.values()]);
}
