"use client";

import type { ReactNode } from "react";
import { useSoundOfChange } from "@/components/games/sounds";
import { TableAnnouncer } from "./announcers";
import { PlayerTable } from "./PlayerTable";
import { soundOfChange } from "./sounds";
import { SpectatorTable } from "./SpectatorTable";
import type { TableProps } from "./table";
import styles from "./table.module.css";
import { TeamTable } from "./TeamTable";
import { useBefore } from "./use-before";

/** G8: how long the table is shown a solution while play goes on. */
const SHOW_WIN_MS = 6_000;

export default function Screen(table: TableProps): ReactNode {
  const { view, clock } = table;
  const { own, latestWin, phase } = view;
  useSoundOfChange(view, soundOfChange);
  const recent = useBefore(clock, latestWin && latestWin.at + SHOW_WIN_MS);
  // Basic and Practice show their wins between rounds, and the new round starts with a clear table.
  const betweenRounds = phase.kind === "showing" || (phase.kind === "resting" && own !== null && !view.skipped);
  const playsOn = view.variant !== "basic" && view.variant !== "practice";
  const onShow = betweenRounds || (recent && (playsOn || phase.kind === "over"));
  const win = onShow ? latestWin : null;

  return (
    <div className={styles.room}>
      <TableAnnouncer table={table} />
      {view.teams.length > 0 ? (
        <TeamTable table={table} win={win} />
      ) : own ? (
        <PlayerTable table={{ ...table, own }} win={win} />
      ) : (
        <SpectatorTable table={table} win={win} />
      )}
    </div>
  );
}
