import clsx from "clsx";
import type { ReactNode } from "react";
import type { TimeLeft } from "@/lib/server/tournaments/clock";
import { clockWords } from "./clock-words";
import { useTimeLeft } from "./use-time-left";

interface ClockProps {
  time: TimeLeft;
  /** Shows nothing until this little is left. */
  withinMs?: number;
  className?: string;
}

export function Clock({ time, withinMs = Infinity, className }: ClockProps): ReactNode {
  const leftMs = useTimeLeft(time);
  if (leftMs > withinMs) return null;
  return (
    <span role="timer" className={clsx("font-display font-semibold tabular-nums", className)}>
      {clockWords(leftMs)}
    </span>
  );
}
