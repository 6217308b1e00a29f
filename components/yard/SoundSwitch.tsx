"use client";

import { Volume2, VolumeX } from "lucide-react";
import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { useAccess } from "@/components/voice/AccessProvider";
import { remember, remembered } from "@/lib/client/remembered";
import { setMuted } from "@/lib/client/sound";

/**
 * Thirty tablets chiming is no help to a teacher, so a lesson has a switch of its own, which starts off. A pupil's own
 * setting comes before what the device remembers: with Off there is no switch, and with On it always starts on.
 */
export function SoundSwitch({ inLesson }: { inLesson: boolean }): ReactNode {
  const key = inLesson ? "numberyard.sound.lesson" : "numberyard.sound";
  const stored = useSyncExternalStore(
    () => () => undefined,
    () => remembered(key),
    () => null,
  );
  const [chosen, setChosen] = useState<boolean | null>(null);
  const { sound } = useAccess();
  const on = sound !== false && (chosen ?? sound ?? (stored === null ? !inLesson : stored === "on"));
  useEffect(() => {
    setMuted(!on);
    return () => setMuted(true);
  }, [on]);

  function toggle(): void {
    setChosen(!on);
    if (sound === null) remember(key, on ? "off" : "on");
  }

  if (sound === false) return null;
  const Icon = on ? Volume2 : VolumeX;
  return (
    <button
      type="button"
      aria-label="Sound"
      aria-pressed={on}
      onClick={toggle}
      className="grid size-(--tap) shrink-0 place-items-center rounded-xl -outline-offset-3! hover:bg-chalk/10"
    >
      <Icon aria-hidden className="size-5 early:size-8" />
    </button>
  );
}
