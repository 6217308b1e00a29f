import { tune, useSoundOfChange } from "@/components/games/sounds";
import type { Tone } from "@/lib/client/sound";
import type { View } from "@/lib/games/get-it-early/view";

const chime = (apart: number, ...pitches: number[]): Tone[] => tune(pitches, apart, { seconds: 0.35 });

const DEAL: Tone[] = [{ hertz: 260, slideToHertz: 520, seconds: 0.14, volume: 0.12 }];

/** A question, not a buzzer: it rises. */
const THINK_AGAIN: Tone[] = [{ hertz: 330, slideToHertz: 392, seconds: 0.3, volume: 0.12 }];

export function soundOfChange(before: View, now: View): Tone[] {
  if (now.stars > before.stars)
    return chime(0.11, 523, 659, 784, 1047, ...(now.phase === "won" ? [784, 1047, 1319] : []));
  if (now.own && !before.own) return chime(0.14, 784, 659, 1047);
  if (now.deal > before.deal || now.places.length > before.places.length) return DEAL;
  if (now.steps > before.steps) return chime(0.09, 659, 784);
  const slipped = now.slips !== null && JSON.stringify(now.slips) !== JSON.stringify(before.slips);
  if (slipped || now.nudges > before.nudges) return THINK_AGAIN;
  return now.help && now.help.show !== before.help?.show ? chime(0.06, 880, 1175, 1568) : [];
}

/** @public */
export function useSounds(view: View): void {
  useSoundOfChange(view, soundOfChange);
}

/** @public */
export { TAP } from "@/components/games/sounds";
