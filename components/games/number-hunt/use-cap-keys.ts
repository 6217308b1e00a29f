import { useEffect, useRef, type RefObject } from "react";
import { isForGame } from "@/lib/client/shortcuts";
import { letterOf } from "./geometry";

const ARROW_STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function handleKey(event: KeyboardEvent, caps: HTMLButtonElement[], myTurn: boolean): void {
  if (!isForGame(event)) return;
  const step = ARROW_STEPS[event.key];
  const named = caps.find((_, place) => myTurn && letterOf(place) === event.key.toUpperCase());
  const from = caps.findIndex((cap) => cap === event.target);
  const target = step ? caps.at(from < 0 ? 0 : (from + step) % caps.length) : named;
  if (!target) return;
  event.preventDefault();
  target.focus();
  if (!event.repeat) named?.click();
}

/** Wherever the focus is, the arrows go round the star and a cap's letter flips it. */
export function useCapKeys(myTurn: boolean): RefObject<HTMLDivElement | null> {
  const star = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void =>
      handleKey(event, [...(star.current?.querySelectorAll("button") ?? [])], myTurn);
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, [myTurn]);
  return star;
}
