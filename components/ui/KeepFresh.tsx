"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const EVERY_MS = 15_000;

/** The drawings of a page that have been on screen and left. */
const left = new Set<string>();

interface KeepFreshProps {
  /** New each time that the server draws the page. */
  drawing: string;
  /** For a page that a teacher watches: it is also drawn again every few seconds while it is in view. */
  watched?: boolean;
}

/**
 * Back shows a page as it was first drawn, and so does a phone that is picked up days later. This draws it again, so
 * that work which is done never looks undone.
 */
export function KeepFresh({ drawing, watched = false }: KeepFreshProps): null {
  useKeepFresh(drawing, watched);
  return null;
}

/** With no `drawing`, coming back to the page does not draw it again. */
export function useKeepFresh(drawing: string | null, watched: boolean): void {
  const router = useRouter();
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    async function refresh(): Promise<void> {
      if (document.hidden) return;
      // Next answers a failed refresh with a full reload, which loses what is being typed and shows the browser's error.
      const health = await fetch("/api/health", { cache: "no-store", signal }).catch(() => null);
      if (health?.ok) router.refresh();
    }
    const ask = (): void => void refresh();
    if (drawing !== null && left.has(drawing)) ask();
    if (watched) window.addEventListener("focus", ask, { signal });
    else document.addEventListener("visibilitychange", ask, { signal });
    const timer = watched ? setInterval(ask, EVERY_MS) : undefined;
    return () => {
      if (drawing !== null) left.add(drawing);
      clearInterval(timer);
      leaving.abort();
    };
  }, [router, drawing, watched]);
}
