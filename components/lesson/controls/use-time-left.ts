import { useEffect, useState } from "react";
import type { TimeLeft } from "@/lib/server/tournaments/clock";

const TICK_MS = 250;

/** Counts down in whole seconds from what the server last sent, never from the device's own date. */
export function useTimeLeft({ leftMs, running }: TimeLeft): number {
  const [counted, setCounted] = useState({ from: leftMs, leftMs });
  useEffect(() => {
    if (!running) return;
    const endsAt = performance.now() + leftMs;
    const timer = setInterval(() => {
      const now = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000) * 1000);
      setCounted((last) => (last.from === leftMs && last.leftMs === now ? last : { from: leftMs, leftMs: now }));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [leftMs, running]);
  return running && counted.from === leftMs ? counted.leftMs : leftMs;
}
