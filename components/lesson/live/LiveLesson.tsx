"use client";

import clsx from "clsx";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { Notice } from "@/components/ui/Notice";
import { useFeed } from "@/lib/client/use-feed";
import type { Control } from "@/lib/server/sessions/controls";
import type { LessonView } from "@/lib/server/sessions/view-types";
import { TroubleNotice } from "../controls/TroubleNotice";
import { useCommand } from "../controls/use-command";
import { ClassGlance } from "./ClassGlance";
import { LiveContext, type LiveSetting, type Opened } from "./context";
import { GameDialog } from "./GameDialog";
import { Gathering } from "./Gathering";
import { GoAndSee } from "./GoAndSee";
import { LimitDialog } from "./LimitDialog";
import { LiveHeader } from "./LiveHeader";
import { PictureEntry } from "./PictureEntry";
import { ProjectorDialog } from "./ProjectorDialog";
import { PupilDialog } from "./PupilDialog";
import { SeatingDialog } from "./SeatingDialog";
import { Tables } from "./Tables";
import { WatchDialog } from "./WatchDialog";

interface LiveLessonProps extends LiveSetting {
  /** Shown until the feed answers. */
  first: LessonView;
  /** The class code and address, drawn on the server. */
  joining: ReactNode;
}

/** The teacher's screen for the whole of a live session. */
export function LiveLesson({ first, joining, ...setting }: LiveLessonProps): ReactNode {
  const router = useRouter();
  const { data: view = first, gone } = useFeed("lesson", { sessionId: first.id });
  const [opened, setOpened] = useState<Opened | null>(null);
  const { run, trouble, dismiss } = useCommand();

  const summary = `/desk/classes/${setting.classId}/lesson/${first.id}`;
  const ended = gone || view.endedAt !== null;
  useEffect(() => {
    if (ended) router.replace(summary);
  }, [ended, router, summary]);

  // This takes the place of the form that started the lesson, which may have been scrolled a long way.
  useEffect(() => void window.scrollTo(0, 0), []);

  const control = (sent: Control): Promise<boolean> =>
    run(setting.actions.sendControl({ sessionId: first.id, control: sent }));

  function open(next: Opened | null): void {
    dismiss();
    setOpened(next);
  }

  const toCome = view.pupils.filter(({ status }) => status === "notJoined").length;
  const gathering = view.activity === "lobby" || toCome === view.pupils.length;
  const arriving = gathering || toCome > view.pupils.length / 2;
  return (
    <LiveContext value={{ ...setting, view, control, trouble, open }}>
      <div className="space-y-4 **:scroll-my-20 max-sm:pb-14">
        <LiveHeader />
        <TroubleNotice />
        {trouble && !opened && (
          <Notice tone="error" className="fixed inset-x-4 bottom-20 z-30 mx-auto max-w-md bg-white! shadow-xl">
            {trouble}{" "}
            <button type="button" className="min-h-6 font-medium underline" onClick={dismiss}>
              Dismiss
            </button>
          </Notice>
        )}
        <div className="grid grid-cols-1 gap-4 lg:grid-cols-[minmax(0,1fr)_27rem]">
          {gathering ? <Gathering /> : <GoAndSee />}
          {/* On a narrow screen, how to join makes way for the tables once most of the class is in. */}
          <section
            aria-label="How to join"
            className={clsx(
              "grid content-center gap-2 rounded-2xl border border-line bg-white px-4 py-3",
              !arriving && "max-lg:order-last",
            )}
          >
            {joining}
            <PictureEntry />
          </section>
          <div className="space-y-3 lg:col-span-2">
            <ClassGlance />
            <Tables />
          </div>
        </div>
      </div>
      {opened?.dialog === "game" && <GameDialog />}
      {opened?.dialog === "seating" && <SeatingDialog />}
      {opened?.dialog === "limit" && <LimitDialog />}
      {opened?.dialog === "projector" && <ProjectorDialog />}
      {opened?.dialog === "pupil" && <PupilDialog pupilId={opened.pupilId} />}
      {opened?.dialog === "watch" && <WatchDialog {...opened} />}
    </LiveContext>
  );
}
