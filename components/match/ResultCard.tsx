import clsx from "clsx";
import { Bot, Flag, Handshake, Star, Trophy, UserRound } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { scoreWordsFor } from "@/components/games/score-words";
import { Picture } from "@/components/people/Picture";
import { useAccess } from "@/components/voice/AccessProvider";
import { Prompt } from "@/components/voice/Prompt";
import { ToScreenReader } from "@/components/yard/Announcer";
import { Celebration } from "@/components/yard/Celebration";
import type { Result } from "@/lib/games/contract";
import { WARM_UP } from "@/lib/games/roles";
import type { SeatId } from "@/lib/games/seat";
import type { MatchSnapshot, SeatedPlayer } from "@/lib/live/protocol";
import { playersOf } from "./names";
import { verdictOf } from "./result-words";

function Face({ player }: { player: SeatedPlayer | undefined }): ReactNode {
  const avatar = player?.pupils[0]?.avatar;
  const Icon = player?.bot ? Bot : UserRound;
  return (
    <span className="grid size-10 shrink-0 place-items-center rounded-full bg-chalk text-yard">
      {avatar ? <Picture id={avatar} className="size-8" /> : <Icon aria-hidden className="size-6" />}
    </span>
  );
}

const MOST_STARS = 10;

/** A score for a child who counts but does not read. */
function Stars({ count }: { count: number }): ReactNode {
  return (
    <div aria-hidden className="-my-2 flex justify-center gap-1">
      {Array.from({ length: Math.min(count, MOST_STARS) }, (_, index) => (
        <Star key={index} className="size-12 min-w-0 fill-gold text-gold" />
      ))}
    </div>
  );
}

interface ResultCardProps {
  snapshot: MatchSnapshot;
  result: Result;
  /** What to do next. */
  children: ReactNode;
}

/** Shows the winners and the viewer's own score. Nobody else's is shown, so that no child is seen to be last. */
export function ResultCard({ snapshot, result, children }: ResultCardProps): ReactNode {
  const { mine, game } = snapshot;
  const players = playersOf(snapshot);
  const { title, line, celebrate } = verdictOf(result, players, mine);
  const { early } = useAccess();
  // A warm-up scores only what needed no help, and help costs an early learner nothing.
  const scores = early && game === WARM_UP ? [] : result.scores;
  const shown = scores.filter(({ seat }) => mine.includes(seat) || result.winners.includes(seat));
  const nameAt = (seat: SeatId): string | undefined => {
    const isGuest = snapshot.players.find((each) => each.seat === seat)?.pupils.length === 0;
    return mine.length === 1 && mine.includes(seat) && isGuest
      ? "You"
      : players.find((each) => each.seat === seat)?.name;
  };
  const Prize = celebrate ? Trophy : result.cutShort || players.length === 1 ? Flag : Handshake;
  const inWords = scoreWordsFor(game, early, result.together === true);
  const own = mine.length === 1 ? scores.find(({ seat }) => mine.includes(seat)) : undefined;
  const earned = own?.score ? `${inWords(own.score)}. ` : "";
  const scoreWords = shown.map(({ seat, score }) => `${nameAt(seat)}: ${inWords(score)}.`);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section aria-label="Result" className="relative grid h-full place-items-center overflow-y-auto p-4">
      <div className="flex w-full max-w-md flex-col gap-5 text-center [@media(min-width:768px)_and_(min-height:900px)]:[zoom:1.4]">
        <div>
          <span
            aria-hidden
            className={clsx(
              "mx-auto mb-4 grid size-[clamp(4rem,17dvh,9rem)] place-items-center rounded-full text-ink shadow-[0_6px_0_#0006]",
              "transition-[scale,rotate] duration-500 ease-[cubic-bezier(0.3,1.8,0.5,1)] motion-safe:starting:scale-0 motion-safe:starting:-rotate-45",
              celebrate ? "bg-gold" : "bg-sky",
            )}
          >
            <Prize className="size-3/5" />
          </span>
          <h2
            ref={heading}
            tabIndex={-1}
            className="font-display text-5xl font-semibold wrap-anywhere not-in-data-keys:outline-none!"
          >
            {title}
          </h2>
          <p className="mt-2 text-lg wrap-anywhere text-chalk/85">{line}</p>
        </div>
        <Prompt text={`${title.replace(/\w$/, "$&.")} ${earned}${line}`} />
        {/* The heading is read as it takes the focus. */}
        <ToScreenReader line={[line, ...scoreWords].join(" ")} />
        {early && own && <Stars count={own.score} />}
        <ul className="space-y-2 empty:hidden">
          {shown.map(({ seat, score }) => {
            const won = result.winners.includes(seat) && (score > 0 || players.length > 1);
            const player = snapshot.players.find((each) => each.seat === seat);
            return (
              <li
                key={seat}
                className={clsx("flex items-center gap-3 rounded-2xl bg-deep/70 p-2.5 pr-4", won && "ring-2 ring-gold")}
              >
                <Face player={player} />
                <bdi className="line-clamp-3 min-w-0 flex-1 text-left font-display text-xl leading-tight font-medium wrap-anywhere">
                  {nameAt(seat)}
                </bdi>
                {won && <Star role="img" aria-label="Winner" className="size-6 shrink-0 fill-gold text-gold" />}
                <span className="font-display text-xl whitespace-nowrap">{inWords(score)}</span>
              </li>
            );
          })}
        </ul>
        <div className="flex flex-wrap justify-center gap-3">{children}</div>
      </div>
      {celebrate && <Celebration pieces={60} />}
    </section>
  );
}
