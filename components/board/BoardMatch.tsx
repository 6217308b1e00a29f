"use client";

import { ArrowLeft, Flag, RotateCcw } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { HowToButton } from "@/components/match/HowToButton";
import { MatchView } from "@/components/match/MatchView";
import { FullScreen } from "@/components/projector/FullScreen";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Form, FormMessage } from "@/components/ui/Form";
import type { FormState } from "@/components/ui/form-state";
import { AccessProvider } from "@/components/voice/AccessProvider";
import { YardButton, yardButtonClass } from "@/components/yard/YardButton";
import { BAR_BUTTON, YardFrame } from "@/components/yard/YardFrame";
import { useFeed } from "@/lib/client/use-feed";
import type { GameId } from "@/lib/games/list";
import { EARLY_GAME } from "@/lib/games/roles";
import styles from "./board.module.css";

type MatchAction = (match: { matchId: string }) => Promise<FormState>;

const FOR_EARLY_LEARNERS = { early: true, speech: true };
const AS_IT_IS = {};

interface BoardMatchProps {
  matchId: string;
  game: GameId;
  again: MatchAction;
  end: MatchAction;
}

function EndGame({ matchId, end }: Pick<BoardMatchProps, "matchId" | "end">): ReactNode {
  return (
    <ConfirmDialog
      trigger={
        <>
          <Flag aria-hidden />
          <span className="max-lg:sr-only">End game</span>
        </>
      }
      tone="quiet"
      className={`${BAR_BUTTON} text-base! text-chalk!`}
      title="End this game?"
      confirmLabel="End the game"
      action={() => end({ matchId })}
    >
      The scores are shown as they stand. To finish it another day, go back to the desk instead.
    </ConfirmDialog>
  );
}

/** A game between teams, on the whole of the projector. */
export function BoardMatch({ matchId, game, again, end }: BoardMatchProps): ReactNode {
  const { data: match } = useFeed("match", { matchId });
  const corner = (
    <>
      <Link href="/desk/board" prefetch={false} className={BAR_BUTTON}>
        <ArrowLeft aria-hidden />
        <span className="max-lg:sr-only">Desk</span>
      </Link>
      <FullScreen />
      {match?.result === null && <EndGame matchId={matchId} end={end} />}
    </>
  );
  return (
    <AccessProvider access={game === EARLY_GAME ? FOR_EARLY_LEARNERS : AS_IT_IS}>
      <YardFrame title={GAME_CARDS[game].name} corner={corner} tools={<HowToButton game={game} />}>
        <div className={styles.board}>
          <MatchView
            matchId={matchId}
            game={game}
            next={(finished) => (
              <Form action={() => again({ matchId })} className="flex flex-wrap justify-center gap-3">
                {finished && (
                  <YardButton type="submit" tone="gold" className="h-16 px-6 text-2xl">
                    <RotateCcw aria-hidden />
                    Play again
                  </YardButton>
                )}
                <Link href="/desk/board" prefetch={false} className={yardButtonClass("chalk", "h-16 px-6 text-xl")}>
                  Another game
                </Link>
                <FormMessage />
              </Form>
            )}
          />
        </div>
      </YardFrame>
    </AccessProvider>
  );
}
