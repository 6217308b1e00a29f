"use client";

import clsx from "clsx";
import { Ear } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { hush, lastSaid, speak, voiceState } from "@/lib/client/speech";
import { useAccess } from "./AccessProvider";
import { useVoice } from "./use-voice";

/** The prompts on the screen, the newest last: a dialog's lies over its page's. */
const prompts: { text: string; adds: boolean; takeBack: () => void }[] = [];

function sayAgain(): void {
  hush();
  if (prompts.length === 0 && lastSaid() !== "") speak(lastSaid());
  const from = prompts.findLastIndex(({ adds }) => !adds);
  for (const prompt of prompts.slice(Math.max(from, 0))) prompt.takeBack = speak(prompt.text);
}

/** A browser that refuses to speak unasked will do so from inside a tap. */
function sayIfRefused(): void {
  if (voiceState() === "refused") sayAgain();
}

/**
 * What the child is asked to do now. It is said once each time that it changes, and cut off when it is out of date.
 * With `adds` it goes on from the prompt before it, and the two are heard again together.
 */
export function Prompt({ text, adds = false }: { text: string | null; adds?: boolean }): null {
  const hasVoice = useVoice() !== "none";
  useEffect(() => {
    if (!text || !hasVoice) return;
    if (!adds) for (const older of prompts.toReversed()) older.takeBack();
    const prompt = { text, adds, takeBack: speak(text) };
    prompts.push(prompt);
    // A quick tap's click may come a frame after the touch, and is then no longer inside it.
    for (const gesture of ["touchend", "click"]) window.addEventListener(gesture, sayIfRefused);
    return () => {
      prompts.splice(prompts.indexOf(prompt), 1);
      prompt.takeBack();
    };
  }, [text, adds, hasVoice]);
  return null;
}

/** Says the prompt again, or with none the last announcement. It keeps its place with no voice, which may come late. */
export function HearAgain({ className }: { className?: string }): ReactNode {
  const voice = useVoice();
  if (!useAccess().speech) return null;
  return (
    <button
      type="button"
      aria-label="Hear it again"
      onClick={sayAgain}
      className={clsx(
        "group grid size-(--tap) shrink-0 place-items-center rounded-full -outline-offset-3!",
        voice === "none" && "invisible",
        className,
      )}
    >
      <span
        className={clsx(
          "grid size-5/6 place-items-center rounded-full bg-sky text-ink group-active:scale-90",
          voice === "refused" && "motion-safe:animate-pulse",
        )}
      >
        <Ear aria-hidden className="size-3/5" />
      </span>
    </button>
  );
}
