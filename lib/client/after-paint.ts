/** A hidden tab paints nothing. */
const LONGEST_WAIT_MS = 250;

/** Calls back, once, as the frame after next begins: only then is the next sure to have left the main thread. */
export function onSecondFrame(callback: () => void): void {
  let called = false;
  const call = (): void => {
    if (!called) callback();
    called = true;
  };
  setTimeout(call, LONGEST_WAIT_MS);
  requestAnimationFrame(() => requestAnimationFrame(call));
}

/** Resolves once the browser has drawn what has been changed so far. */
export function afterPaint(): Promise<void> {
  if (typeof requestAnimationFrame === "undefined") return Promise.resolve();
  return new Promise((resolve) => onSecondFrame(() => setTimeout(resolve)));
}
