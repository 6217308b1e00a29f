/** A hidden tab paints nothing. */
const LONGEST_WAIT_MS = 250;

/** Resolves once the browser has drawn what has been changed so far. */
export function afterPaint(): Promise<void> {
  if (typeof requestAnimationFrame === "undefined") return Promise.resolve();
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    // Only when a second frame begins is the first sure to have left the main thread.
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)));
  });
}
