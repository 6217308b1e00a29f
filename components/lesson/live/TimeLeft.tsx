import type { ReactNode } from "react";
import { clockWords } from "../controls/clock-words";
import { useTimeLeft } from "../controls/use-time-left";

/** @public */
export function TimeLeft(time: { leftMs: number; running: boolean }): ReactNode {
  const leftMs = Math.max(0, useTimeLeft(time));
  return <span className="min-w-[4.75rem] text-left tabular-nums">{clockWords(leftMs)} left</span>;
}
