import { useRef, useState } from "react";
import type { ScreenProps } from "@/components/games/contract";
import { DOUBLE_TAP_MS } from "@/components/games/double-tap";
import { tune, useSoundOfChange } from "@/components/games/sounds";
import type { Tone } from "@/lib/client/sound";
import type { Move } from "@/lib/games/warm-up/state";
import type { View } from "@/lib/games/warm-up/view";

const RIGHT = tune([660, 880], 0.09, { seconds: 0.25 });

function soundOfChange(before: View, now: View): Tone[] {
  return now.finished > before.finished && now.last ? RIGHT : [];
}

interface Answering {
  /** A move may be sent now. */
  open: boolean;
  sending: boolean;
  /** Answers why the move was refused, if it was. */
  send: (move: Move) => Promise<string | undefined>;
  askForHelp: () => void;
}

/** Sends one move at a time, and chimes at a right answer. */
export function useAnswering({ view, mine, play }: ScreenProps<View, Move>): Answering {
  const [sending, setSending] = useState(false);
  const helpedAt = useRef(-Infinity);
  const open = view.phase === "asking" && mine.includes(view.seat) && !sending;
  useSoundOfChange(view, soundOfChange);

  async function send(move: Move): Promise<string | undefined> {
    if (!open) return undefined;
    setSending(true);
    return (await play(view.seat, move).finally(() => setSending(false)))?.refused;
  }

  function askForHelp(): void {
    if (view.shown !== null || performance.now() - helpedAt.current < DOUBLE_TAP_MS) return;
    helpedAt.current = performance.now();
    void send({ type: "help" });
  }

  return { open, sending, send, askForHelp };
}

/** @public */
export { DOUBLE_TAP_MS } from "@/components/games/double-tap";
/** @public */
export { TAP } from "@/components/games/sounds";
