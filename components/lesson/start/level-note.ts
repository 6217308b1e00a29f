import type { GameChoices } from "@/components/choose/choices";
import { GAME_CARDS } from "@/components/games/list";
import { LEVEL_NAMES } from "@/components/people/level-words";
import { countOf } from "@/components/people/words";
import { WARM_UP } from "@/lib/games/roles";

/** What the choice of level means for the class's early learners, who would otherwise be a surprise. */
export function levelNote({ game, level }: GameChoices, earlyLearners: number): string | null {
  if (game === WARM_UP) return null;
  const { earlyForm } = GAME_CARDS[game];
  const form = earlyForm ? "its early form." : "First Get It!";
  if (level === "early") return earlyForm ? null : "Everyone plays First Get It!";
  if (earlyLearners === 0) return null;
  const they = `Your ${countOf(earlyLearners, "early learner")}`;
  return level === null ? `${they} will play ${form}` : `${they} will play at ${LEVEL_NAMES[level]} too.`;
}
