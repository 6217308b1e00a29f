import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { Clock } from "@/components/lesson/controls/Clock";
import type { MyTournament } from "@/lib/server/tournaments/pupil-feed";
import { outcomeNews, roundWords, sideWords } from "./words";

/** A clock all through the round would only hurry a child, but the end should not come unannounced. */
const WARNING_MS = 60_000;

function lineOf({ phase, playing }: MyTournament): string | null {
  if (!playing) return null;
  if (playing.kind === "friendly") return "Just for fun";
  if (playing.outcome) return outcomeNews(playing.outcome);
  return phase === "round" ? `v ${sideWords(playing.rivals)}` : null;
}

function headingOf(mine: MyTournament): string {
  if (mine.phase === "round") return roundWords(mine);
  return mine.phase === "break" ? `Next: round ${mine.round}` : "All done!";
}

export function OwnStanding({ mine, shownName }: { mine: MyTournament; shownName: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 items-center gap-2 font-display font-medium sm:gap-4">
      <span className="flex min-w-0 max-md:hidden">{shownName}</span>
      <p role="status" className="flex min-w-0 gap-x-3 max-sm:flex-col max-sm:text-sm max-sm:leading-4">
        <span className="whitespace-nowrap text-gold">{headingOf(mine)}</span>{" "}
        <span className="truncate">{lineOf(mine)}</span>
      </p>
      <p className="flex shrink-0 items-center gap-x-4 max-sm:flex-col max-sm:text-sm max-sm:leading-4">
        <span className="flex items-center gap-1">
          <Star aria-hidden className="size-3.5 fill-gold text-gold" />
          {mine.points} <span className="max-sm:sr-only">{mine.points === 1 ? "point" : "points"}</span>
        </span>
        {mine.phase === "round" && <Clock time={mine.time} withinMs={WARNING_MS} />}
      </p>
    </div>
  );
}
