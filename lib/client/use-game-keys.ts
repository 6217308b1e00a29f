import { useEffect, useEffectEvent, useRef } from "react";
import { isForGame } from "./shortcuts";

/** What a key does, if anything. `key` is in lower case. */
type Keymap = (key: string, focused: Element) => (() => void) | null | undefined;

/** Plays a game of entered answers from a keyboard, wherever on the screen the focus is. */
export function useGameKeys(keymap: Keymap): void {
  // Enter presses a button that the player has just moved to. After a digit or a click it hands in the answer.
  const justMovedFocus = useRef(false);

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (!isForGame(event)) return;
    const focused = event.target instanceof Element ? event.target : document.body;
    const key = event.key.toLowerCase();
    if (key === "enter" && justMovedFocus.current && focused.closest("button, a")) return;

    const act = keymap(key, focused);
    if (!act) return;
    event.preventDefault();
    justMovedFocus.current = false;
    if (!event.repeat || key === "backspace") act();
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("keydown", (event) => onKey(event), { signal });
    window.addEventListener("focusin", () => (justMovedFocus.current = true), { signal });
    // A quick tap makes no mouse event, and a slow one moves the focus after its pointer event.
    for (const lifted of ["pointerup", "mouseup"])
      window.addEventListener(lifted, () => (justMovedFocus.current = false), { signal });
    return () => listening.abort();
  }, []);
}
