import { useEffect, useEffectEvent } from "react";
import { playTones, type Tone } from "@/lib/client/sound";
import type { MatchClock } from "../contract";
import { tune } from "../sounds";
import { sideOf, VERDICT_BEAT, type Scene } from "./scene";

function run(notes: number[], step: number, volume: number = 0.16): Tone[] {
  return tune(notes, step, { seconds: 0.3, volume });
}

export function pickSound(place: number): Tone[] {
  return [{ hertz: 440 + 110 * place, seconds: 0.08, wave: "triangle", volume: 0.12 }];
}

/** A thump under two bright notes. Each side has its own pitch, so that the ear can tell who was first. */
export function buzzSound(side: "coral" | "blue"): Tone[] {
  const hertz = side === "coral" ? 659 : 523;
  return [
    { hertz: 160, slideToHertz: 60, seconds: 0.16, volume: 0.35 },
    { hertz, seconds: 0.14, wave: "square", volume: 0.07 },
    { hertz: hertz * 1.5, seconds: 0.4, after: 0.09, wave: "square", volume: 0.07 },
  ];
}

export const TICK: Tone[] = [{ hertz: 880, seconds: 0.07, volume: 0.1 }];

function soundOf(scene: Scene, beat: number): Tone[] {
  const { view, flash, mine } = scene;
  const { phase } = view;
  if (flash && beat < VERDICT_BEAT) return run([392 + 66 * beat], 0);
  if (flash) return flash.bonus === null ? run([330, 294], 0.16, 0.1) : run([659, 784, 1047, 1568], 0.08);
  switch (phase.name) {
    case "look":
      return run([392, 494, 587, 784], 0.05);
    case "open":
      return run([587, 880], 0.1);
    case "answer":
      if (phase.after !== "buzz") return run([523, 523, 698], 0.09);
      // A buzz made here has sounded already, under the finger.
      return mine.includes(phase.seat) ? [] : buzzSound(sideOf(scene, phase.seat));
    case "skipped":
      return [{ hertz: 520, slideToHertz: 260, seconds: 0.35, volume: 0.1 }];
    case "over":
      return phase.cutShort ? [] : run([523, 659, 784, 1047, 784, 1047], 0.12);
    default:
      return [];
  }
}

/** Sounds each phase as it begins, each beat of a flash, and the last three seconds of a look or of one's own go. */
export function useSounds(scene: Scene, beat: number, clock: MatchClock): void {
  const sound = useEffectEvent(() => playTones(soundOf(scene, beat)));
  const { phase, round } = scene.view;
  useEffect(() => sound(), [phase.name, round, beat]);

  const until = phase.name === "look" || scene.holder !== null ? phase.until : null;
  useEffect(() => {
    if (until === null) return;
    const waits = [3_000, 2_000, 1_000].map((left) => until - left - clock.now()).filter((wait) => wait > 0);
    const timers = waits.map((wait) => setTimeout(() => playTones(TICK), wait));
    return () => timers.forEach(clearTimeout);
  }, [clock, until]);
}
