"use client";

import type { ReactNode } from "react";
import { TroubleNotice } from "@/components/lesson/controls/TroubleNotice";
import { ProjectorControls } from "@/components/projector/ProjectorControls";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { useFeed } from "@/lib/client/use-feed";
import type { GameId } from "@/lib/games/list";
import type { TournamentActions } from "./actions";
import { Pairings } from "./Pairings";
import { RoundControls } from "./RoundControls";
import { SetUp } from "./SetUp";
import { Standings } from "./Standings";

interface TournamentDeskProps {
  sessionId: string;
  /** The live view. */
  lessonHref?: string;
  offered: GameId[];
  actions: TournamentActions;
}

function Sheets({ sessionId, lessonHref, offered, actions }: TournamentDeskProps): ReactNode {
  const { data: desk, gone } = useFeed("tournamentDesk", { sessionId });
  if (gone) return <Notice tone="error">This lesson is not here any more.</Notice>;
  if (!desk) {
    return (
      <Panel className="grid h-64 place-items-center text-sm text-muted motion-safe:animate-pulse">
        <p role="status">Finding the lesson…</p>
      </Panel>
    );
  }
  const { tournament, lessonEnded, awayIds } = desk;
  const isOn = tournament !== null && tournament.phase !== "over";
  return (
    <>
      {lessonEnded && <Notice>That lesson has ended. Start another to hold a tournament.</Notice>}
      {isOn && (
        <div className="grid gap-4 lg:grid-cols-[3fr_2fr]">
          <RoundControls {...{ sessionId, lessonHref, tournament, actions }} />
          <ProjectorControls sessionId={sessionId} setProjector={actions.setProjector} />
        </div>
      )}
      {tournament && tournament.tables.length > 0 && (
        <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
          <Pairings key={tournament.id} tournament={tournament} awayIds={awayIds} />
          <Standings tournament={tournament} />
        </div>
      )}
      {!isOn && !lessonEnded && <SetUp sessionId={sessionId} offered={offered} desk={desk} start={actions.start} />}
    </>
  );
}

/** The teacher's side of a tournament, from its set-up to its final standings. */
export function TournamentDesk(props: TournamentDeskProps): ReactNode {
  return (
    <div className="space-y-4">
      <TroubleNotice />
      <Sheets {...props} />
    </div>
  );
}
