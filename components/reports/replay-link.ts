import { mainWorkOf } from "@/lib/games/settings-for";
import type { ListedAttempt } from "@/lib/learning/progress";
import { pupilLink, type Place } from "./links";

/** Null for work that has no target to replay: calls, flips, and sums that stand alone. */
export function replayLink(place: Place, pupilId: string, { id, game, attempt }: ListedAttempt): string | null {
  return "deal" in attempt && mainWorkOf(game) === "target" ? pupilLink(place, pupilId, `replay/${id}`) : null;
}
