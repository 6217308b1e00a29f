import { Star, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { Clock } from "@/components/lesson/controls/Clock";
import { countOf } from "@/components/people/words";
import { useAnnouncements } from "@/components/yard/Announcer";
import { Celebration } from "@/components/yard/Celebration";
import { Interlude } from "@/components/yard/Interlude";
import type { MyTournament } from "@/lib/server/tournaments/pupil-feed";
import { outcomeNews, praiseFor } from "./words";

function Scene({ mine: { phase, round, game, time, points, outcomes } }: { mine: MyTournament }): ReactNode {
  if (phase === "round") return <Interlude title="Stay ready" line="The others are finishing this round." />;
  if (phase === "break") {
    const { name, blurb, Emblem } = GAME_CARDS[game];
    const picture = (
      <div className="h-28 w-40">
        <Emblem />
      </div>
    );
    return (
      <Interlude title={name} line={blurb} picture={picture}>
        <p className="font-display text-2xl text-gold">
          Round {round} starts in <Clock time={time} />
        </p>
      </Interlude>
    );
  }
  return (
    <>
      <Interlude
        title={points > 0 ? `${countOf(points, "point")} in all!` : "That was the tournament"}
        line={praiseFor(outcomes)}
        picture={<Trophy className="size-20 text-gold" />}
      />
      <Celebration pieces={60} />
    </>
  );
}

/** Its news is said before the scene under it. */
function Latest({ mine: { phase, round, latest } }: { mine: MyTournament }): ReactNode {
  const news = latest && `Round ${phase === "break" ? round - 1 : round}: ${outcomeNews(latest)}`;
  useAnnouncements([news ? { id: news, words: `${news} points` } : null]);
  return (
    <p className="font-display text-xl font-medium">
      {news && (
        <span className="flex items-center gap-1.5 rounded-full bg-chalk px-5 py-2 text-ink">
          {news}
          <Star role="img" aria-label="points" className="size-5 fill-gold text-[#7a5200]" />
        </span>
      )}
    </p>
  );
}

export function BetweenRounds({ mine }: { mine: MyTournament }): ReactNode {
  return (
    <div className="flex h-full flex-col items-center pt-4">
      <Latest mine={mine} />
      <div className="min-h-0 w-full flex-1">
        <Scene mine={mine} />
      </div>
    </div>
  );
}
