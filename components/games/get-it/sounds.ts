import { tune, useSoundOfChange } from "@/components/games/sounds";
import type { Tone } from "@/lib/client/sound";
import type { OwnView, View } from "@/lib/games/get-it/view-types";
import { callerOf, isRight } from "./table";

function run(notes: number[], gap: number, volume: number): Tone[] {
  return tune(notes, gap, { seconds: gap * 3, volume });
}

const DEAL: Tone[] = [{ hertz: 240, slideToHertz: 620, seconds: 0.1, wave: "triangle", volume: 0.14 }];
const RIGHT_STEP = run([659, 880], 0.07, 0.14);
const NOT_QUITE: Tone[] = [{ hertz: 330, slideToHertz: 277, seconds: 0.25, volume: 0.12 }];
const CALL = run([587, 587], 0.09, 0.14);
const STEAL_WINDOW = run([392, 466, 392], 0.08, 0.1);
const THEIR_WIN = run([523, 659, 784], 0.08, 0.1);
const OWN_WIN = run([523, 659, 784, 1047, 784, 1047, 1319], 0.085, 0.2);

function seatsIn({ own, teams }: View): OwnView[] {
  return own && teams.length === 0 ? [own] : teams;
}

export function soundOfChange(before: View, now: View): Tone[] {
  const cards = (view: View): string | undefined => (view.own?.cards ?? view.centre).at(-1)?.id;
  const { latestWin, own, phase, teams } = now;
  if (latestWin && latestWin.number !== before.latestWin?.number)
    return own === null || teams.length > 0 || latestWin.seat === own.seat ? OWN_WIN : THEIR_WIN;
  for (const { seat, feedback, steps } of seatsIn(now)) {
    const was = seatsIn(before).find((each) => each.seat === seat);
    if (feedback && feedback.number !== was?.feedback?.number) return isRight(feedback) ? RIGHT_STEP : NOT_QUITE;
    if (was && steps.length > was.steps.length) return RIGHT_STEP;
  }
  if (callerOf(now) !== null && callerOf(before) === null) return CALL;
  if (phase.kind === "stealWindow" && before.phase.kind === "thinking") return STEAL_WINDOW;
  return cards(now) === cards(before) ? [] : DEAL;
}

/** @public */
export function useTableSounds(view: View): void {
  useSoundOfChange(view, soundOfChange);
}

/** @public */
export { TAP } from "@/components/games/sounds";
