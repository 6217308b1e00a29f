import { useEffect, useRef } from "react";
import { playTones, type Tone } from "@/lib/client/sound";

export const TAP: Tone[] = [{ hertz: 520, seconds: 0.06, wave: "triangle", volume: 0.1 }];

/** Notes one after another, `apart` seconds from start to start. */
export function tune(pitches: number[], apart: number, each: Pick<Tone, "seconds" | "volume">): Tone[] {
  return pitches.map((hertz, index) => ({ ...each, hertz, after: index * apart, wave: "triangle" }));
}

/** One sound for each change of the view, and none for what was there when the page opened. */
export function useSoundOfChange<View>(view: View, soundOf: (before: View, now: View) => Tone[]): void {
  const heard = useRef(view);
  useEffect(() => {
    playTones(soundOf(heard.current, view));
    heard.current = view;
  }, [view, soundOf]);
}
