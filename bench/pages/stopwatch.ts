/** From the finger's lifting, in milliseconds. */
export interface TapTimes {
  /** Until anything shows, which may be only the ring round the button. */
  shown: number;
  /** Until the game itself has changed. */
  answered: number;
}

interface Stopwatch {
  /** Null for a tap that does not change the game. */
  nextTap(): Promise<TapTimes | null>;
}

/**
 * Runs in the page, so it can use nothing from outside, and has methods where tsx would wrap a named function. A time
 * runs from the event's own to the end of the first frame that is painted after the game's part of the page has changed.
 * A clock's ticking is no change. `ring` is the attribute of a touched button.
 */
export function makeStopwatch({ ring, ignoredAfterMs }: { ring: string; ignoredAfterMs: number }): Stopwatch {
  const main = document.querySelector("main");
  if (!main) throw new Error("The page has no main part.");
  const watch = {
    heard(type: string): Promise<number> {
      return new Promise((resolve) => {
        window.addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { once: true, capture: true });
      });
    },

    paintOfChange(except: string | undefined): Promise<number | null> {
      return new Promise((resolve) => {
        const frame = { painting: false };
        // A new observer is first called just before a paint, even that of a frame which has already begun.
        const beforePaint = new ResizeObserver(() => {
          beforePaint.disconnect();
          frame.painting = true;
          const afterPaint = new MessageChannel();
          afterPaint.port1.addEventListener("message", () => resolve(performance.now()));
          afterPaint.port1.start();
          afterPaint.port2.postMessage(null);
        });
        const changes = new MutationObserver((records) => {
          const parts = records
            .filter(({ attributeName }) => attributeName !== except)
            .map(({ target }) => (target instanceof Element ? target : target.parentElement));
          if (!parts.some((part) => part && !part.closest("[role=timer], .sr-only"))) return;
          changes.disconnect();
          beforePaint.observe(main);
        });
        changes.observe(main, { subtree: true, childList: true, attributes: true, characterData: true });
        // After a tap Chromium puts frames before messages, so the next frame may be the first thing to run.
        void watch
          .framesUntil(() => frame.painting)
          .then(() => {
            changes.disconnect();
            resolve(frame.painting ? performance.now() : null);
          });
      });
    },

    async framesUntil(done: () => boolean): Promise<void> {
      const until = performance.now() + ignoredAfterMs;
      while (!done() && performance.now() < until) await new Promise(requestAnimationFrame);
    },

    async nextTap(): Promise<TapTimes | null> {
      const lifted = watch.heard("pointerup");
      await watch.heard("pointerdown");
      const [liftedAt, shownAt, answeredAt] = await Promise.all([
        lifted,
        watch.paintOfChange(undefined),
        watch.paintOfChange(ring),
      ]);
      return shownAt && answeredAt ? { shown: shownAt - liftedAt, answered: answeredAt - liftedAt } : null;
    },
  };
  return watch;
}
