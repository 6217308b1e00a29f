"use client";

import clsx from "clsx";
import { useEffect, useState, type ReactNode } from "react";
import { isSpeaking } from "@/lib/client/speech";
import { useAccess } from "./AccessProvider";
import { useVoice } from "./use-voice";

const QUIET_SECONDS = 6;
const OUTLINE =
  "M16 28V7a3.5 3.5 0 0 1 7 0v15-4a3 3 0 0 1 6 0v5-3a3 3 0 0 1 6 0v5-2a3 3 0 0 1 6 0v9c0 7-4 12-11 12h-5c-4 0-7-2-9-5l-8-10c-2-3 2-7 5-4z";

/** Whether nothing has been said or tapped for a while. */
function useQuiet(wanted: boolean): boolean {
  const [quiet, setQuiet] = useState(false);
  useEffect(() => {
    if (!wanted) return;
    let seconds = 0;
    const stir = (): void => {
      seconds = 0;
      setQuiet(false);
    };
    const timer = setInterval(() => (isSpeaking() ? stir() : setQuiet(++seconds >= QUIET_SECONDS)), 1000);
    window.addEventListener("click", stir);
    return () => {
      clearInterval(timer);
      window.removeEventListener("click", stir);
    };
  }, [wanted]);
  return quiet;
}

interface HandProps {
  /** Shows it to anyone, at once. */
  always?: boolean;
  /** The choice is the child's, so it passes to and fro above all that the parent holds. */
  among?: boolean;
  className?: string;
}

/**
 * Points an early learner at its nearest positioned parent: at once with no voice, and otherwise after a quiet while.
 * Taps pass through it.
 */
export function Hand({ always = false, among = false, className }: HandProps): ReactNode {
  const { early } = useAccess();
  const heard = useVoice() === "ready";
  const quiet = useQuiet(early && heard && !always);
  if (!always && !(early && (quiet || !heard))) return null;
  return (
    <svg
      aria-hidden
      data-hand
      viewBox="0 0 48 48"
      className={clsx(
        "pointer-events-none absolute z-20 size-[48px]! overflow-visible fill-white stroke-ink stroke-2",
        among
          ? "-top-[34px] left-[calc(50%-24px)] [transform:rotate(205deg)] motion-safe:animate-sweep"
          : "right-0 -bottom-[14px] motion-safe:animate-point",
        className,
      )}
    >
      {/* A drawn shadow, since a filter would be worked out afresh at every frame. */}
      <path d={OUTLINE} strokeLinejoin="round" transform="translate(0 2) rotate(-25 24 24)" stroke="#0006" />
      <path d={OUTLINE} strokeLinejoin="round" transform="rotate(-25 24 24)" />
    </svg>
  );
}
