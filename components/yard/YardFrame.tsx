"use client";

import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { HearAgain, Prompt } from "@/components/voice/Prompt";
import { useConnectionLost, useServerFull } from "@/lib/client/connection";
import { keepFocus } from "@/lib/client/keep-focus";
import { quickTaps } from "@/lib/client/quick-taps";
import { SoundSwitch } from "./SoundSwitch";
import { YardFull } from "./YardFull";

/** The look of a button or a link in the bar. */
export const BAR_BUTTON =
  "inline-flex h-(--tap) min-w-(--tap) shrink-0 items-center justify-center gap-1.5 rounded-xl px-2.5 font-display font-medium -outline-offset-3! hover:bg-chalk/10 [&>svg]:size-5 early:[&>svg]:size-8";

export const RECONNECTING = "Wait a moment. We are finding the wifi. Your work is safe.";

function takeInput(area: HTMLElement): () => void {
  const stops = [keepFocus(area), quickTaps(area)];
  return () => stops.forEach((stop) => stop?.());
}

interface YardFrameProps {
  /** The page's heading. */
  title: string;
  /** Shown in the middle of the bar instead of the title. */
  middle?: ReactNode;
  /** The way out. */
  corner?: ReactNode;
  /** Beside the sound switch. */
  tools?: ReactNode;
  inLesson?: boolean;
  children: ReactNode;
}

/** A whole window that never scrolls: a bar as high as a thing to tap, and under it a game. */
export function YardFrame({ title, middle, corner, tools, inLesson = false, children }: YardFrameProps): ReactNode {
  const lost = useConnectionLost();
  const full = useServerFull();
  return (
    <div className="yard fixed inset-0 flex flex-col overflow-hidden select-none">
      <header className="grid h-(--tap) shrink-0 grid-cols-[1fr_minmax(0,auto)_1fr] items-center gap-1 px-1">
        <div className="flex">{corner}</div>
        <div className="flex min-w-0 items-center justify-center">
          <h1 className={middle || lost ? "sr-only" : "truncate font-display font-medium text-chalk/85"}>{title}</h1>
          {!lost && middle}
          <p role="status" className="min-w-0">
            {lost && (
              <span className="flex items-center gap-1.5 rounded-full bg-chalk px-3 py-1 text-sm font-medium text-ink">
                <WifiOff aria-hidden className="size-4 shrink-0 early:size-10" />
                <span className="truncate max-sm:early:sr-only">
                  Reconnecting<span className="max-sm:sr-only">. Your work is safe.</span>
                </span>
              </span>
            )}
          </p>
        </div>
        <div className="flex justify-end">
          <HearAgain />
          {tools}
          <SoundSwitch inLesson={inLesson} />
        </div>
      </header>
      <main
        ref={takeInput}
        tabIndex={-1}
        className="relative min-h-0 flex-1 -outline-offset-4! not-data-keys:outline-none!"
      >
        {/* The game stays mounted, since it is what keeps asking for a place. */}
        <div className={full ? "hidden" : "contents"}>{children}</div>
        {full && <YardFull />}
      </main>
      {lost && <Prompt text={RECONNECTING} />}
    </div>
  );
}
