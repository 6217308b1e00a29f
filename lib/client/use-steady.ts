import { useCallback, useLayoutEffect, useRef } from "react";

/** One unchanging function that calls the latest handler, so that a tap need not redraw every memoised piece. */
export function useSteady<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args: Args) => latest.current(...args), []);
}
