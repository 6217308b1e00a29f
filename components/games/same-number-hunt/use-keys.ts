import { useEffect, useEffectEvent } from "react";
import { announce } from "@/lib/client/announce";
import { isForGame } from "@/lib/client/shortcuts";
import { letterOf, LETTERS, type Tile } from "@/lib/games/same-number-hunt/board";
import type { SeatId } from "@/lib/games/seat";
import { pickedIn } from "./picks";
import type { Controls } from "./use-controls";

/** The two ends of the number row: far apart, and clear of A to P, on any keyboard. */
export const BUZZER_KEYS = ["1", "0"];

function isWithin(event: KeyboardEvent, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

/** A tile that is picked by its letter does not have the focus, so its button would not be heard to change. */
function pickUnseen({ canPick, picks, pick }: Controls, tile: Tile): void {
  if (canPick) announce(`${letterOf(tile)} ${picks.includes(tile) ? "put back" : "picked"}.`);
  pick(tile);
}

function jobOf(event: KeyboardEvent, mine: SeatId[], controls: Controls, onLetter: () => void): (() => void) | null {
  const tile = event.key.length === 1 ? LETTERS.indexOf(event.key.toUpperCase()) : -1;
  if (tile >= 0 && tile < controls.tiles) {
    return () => {
      pickUnseen(controls, tile);
      onLetter();
    };
  }
  if (event.key === "Backspace") {
    const last = pickedIn(controls.picks).at(-1);
    return last === undefined ? null : () => pickUnseen(controls, last);
  }
  if (event.key.toUpperCase() === "S") return controls.sideAction.press;
  if (event.key.toUpperCase() === "T") return controls.listenAction.press;
  const isMainKey = (event.key === " " || event.key === "Enter") && !isWithin(event, "button, a");
  const seat = mine.find((_, index) => {
    if (mine.length === 1) return isMainKey;
    return event.key === BUZZER_KEYS[index] || event.code === `Digit${BUZZER_KEYS[index]}`;
  });
  return seat === undefined ? null : () => controls.mainAction(seat).press?.();
}

/** The keys that HowToPlay lists. */
export function useKeys(mine: SeatId[], controls: Controls, onLetter: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (mine.length === 0 || !isForGame(event)) return;
    const job = jobOf(event, mine, controls, onLetter);
    if (!job) return;
    event.preventDefault();
    if (!event.repeat) job();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}
