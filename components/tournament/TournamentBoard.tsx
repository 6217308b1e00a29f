"use client";

import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { Clock } from "@/components/lesson/controls/Clock";
import { countOf } from "@/components/people/words";
import { Celebration } from "@/components/yard/Celebration";
import { Interlude } from "@/components/yard/Interlude";
import { useFeed } from "@/lib/client/use-feed";
import type { Board } from "@/lib/server/tournaments/board-feed";
import { BoardLeaders } from "./BoardLeaders";
import { BoardTables } from "./BoardTables";
import { roundWords } from "./words";

const MIDDLE = "flex min-h-0 flex-1 flex-col items-center justify-center gap-[2.5cqmin] text-center";

function Round({ board }: { board: Board }): ReactNode {
  return (
    <>
      <div className="flex items-center justify-between gap-[3cqmin] font-display leading-none">
        <h2>
          <span className="block text-[4.5cqmin] text-gold">{roundWords(board)}</span>
          <span className="mt-[1cqmin] block text-[8cqmin] font-semibold">{GAME_CARDS[board.game].name}</span>
        </h2>
        <p className="flex items-baseline gap-[2cqmin]">
          <span className="text-[4.5cqmin]">{board.paused ? "Paused" : "Time left"}</span>
          <Clock time={board.time} className="min-w-[2.1em] text-right text-[13cqmin]" />
        </p>
      </div>
      <BoardTables tables={board.tables} />
    </>
  );
}

function Break({ board }: { board: Board }): ReactNode {
  const { name, blurb, Emblem } = GAME_CARDS[board.game];
  return (
    <div className={MIDDLE}>
      <div aria-hidden className="h-[22cqmin] w-[33cqmin] shrink-0">
        <Emblem />
      </div>
      <h2 className="font-display leading-none">
        <span className="block text-[6cqmin] text-gold">{roundWords(board)}</span>
        <span className="mt-[1.5cqmin] block text-[12cqmin] font-semibold">{name}</span>
      </h2>
      <p className="text-[4cqmin]">{blurb}</p>
      <p className="font-display text-[7cqmin] leading-none">
        {board.time.running ? (
          <>
            Starts in <Clock time={board.time} />
          </>
        ) : board.paused ? (
          "Paused"
        ) : (
          "Waiting for players"
        )}
      </p>
    </div>
  );
}

function Finale({ board }: { board: Board }): ReactNode {
  return (
    <div className={MIDDLE}>
      <Trophy aria-hidden className="size-[22cqmin] text-gold" />
      <h2 className="font-display text-[11cqmin] leading-none font-semibold">Well played, everyone!</h2>
      <p className="text-[5cqmin]">
        Together you played {countOf(board.gamesPlayed, "game")} in {countOf(board.round, "round")}.
      </p>
      <Celebration pieces={80} />
    </div>
  );
}

const SCENES = { break: Break, round: Round, finale: Finale, over: Finale };

/** A session's tournament, for the projector. It fills its parent, which must be in the yard and have a height. */
export function TournamentBoard({ sessionId }: { sessionId: string }): ReactNode {
  const { data: board, gone } = useFeed("tournamentBoard", { sessionId });
  if (gone || board === null) return <Interlude title="No tournament is on" picture={<Trophy className="size-20" />} />;
  if (!board) return <Interlude title="Getting ready" />;
  const Scene = SCENES[board.phase];
  return (
    <section aria-label="Tournament" className="relative size-full overflow-hidden [container-type:size]">
      <div className="flex h-full flex-col gap-[2.5cqmin] p-[3cqmin]">
        <Scene board={board} />
        {board.leaders && (
          <div className={board.phase === "round" ? "text-[3.4cqmin]" : "text-[5cqmin]"}>
            <BoardLeaders {...board.leaders} />
          </div>
        )}
      </div>
    </section>
  );
}
