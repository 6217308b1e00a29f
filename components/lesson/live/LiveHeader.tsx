import { Armchair, Dices, Eye, Lightbulb, Play, Presentation, Square, Timer, Trophy } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { GameEmblem } from "@/components/choose/GameEmblem";
import { Button, ButtonLink } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Hidden } from "@/components/ui/Hidden";
import { Notice } from "@/components/ui/Notice";
import { clockWords } from "../controls/clock-words";
import { PauseButton } from "../controls/PauseButton";
import { useTimeLeft } from "../controls/use-time-left";
import { isPlacing, lessonDetails, lessonTitle } from "../lesson-words";
import { useLive } from "./context";

const ACTIVITIES = [
  { id: "challenge", name: "Class challenge", Icon: Lightbulb },
  { id: "tournament", name: "Tournament", Icon: Trophy },
];

/** Not a `Clock`, since a timer is left out of the name of the button that it is in. */
function TimeLeft(time: { leftMs: number; running: boolean }): ReactNode {
  return <span className="min-w-[4.75rem] text-left tabular-nums">{clockWords(useTimeLeft(time))} left</span>;
}

export function LiveHeader(): ReactNode {
  const { view, classId, control, open, actions } = useLive();
  const { id, paused, leftMs, pupils } = view;
  const root = `/desk/classes/${classId}/lesson`;
  const running = ACTIVITIES.find((activity) => activity.id === view.activity);
  const here = pupils.filter(({ status }) => !["notJoined", "away", "out"].includes(status)).length;
  const placed = isPlacing(view) ? [`${pupils.filter((pupil) => pupil.placed).length} finished`] : [];
  const inLobby = view.activity === "lobby";
  const tool = { size: "small", "aria-haspopup": "dialog" } as const;
  return (
    <>
      {/* Pause stays within reach however far down the tables go: at the top, or on a phone under the thumb. */}
      <div className="flex items-center gap-3 bg-paper sm:sticky sm:top-0 sm:z-20 sm:-mt-2 sm:mb-2 sm:py-2">
        <GameEmblem game={view.game} className="size-14" />
        <div className="min-w-0 flex-1 basis-48">
          <h2 className="font-display text-2xl font-semibold">{running?.name ?? lessonTitle(view)}</h2>
          <p className="text-sm text-muted">
            {[
              `${here} of ${pupils.length} here`,
              ...placed,
              ...(running ? [`Then ${lessonTitle(view)}`] : lessonDetails(view)),
            ].join(" · ")}
          </p>
        </div>
        <div className="flex gap-2 border-line max-sm:fixed max-sm:inset-x-0 max-sm:bottom-0 max-sm:z-20 max-sm:border-t max-sm:bg-white max-sm:px-4 max-sm:py-2">
          {inLobby && !paused ? (
            <Button
              tone="primary"
              className="grow sm:w-36"
              onClick={({ detail }) => void (detail < 2 && control({ type: "begin" }))}
            >
              <Play aria-hidden fill="currentColor" />
              Begin
            </Button>
          ) : (
            <PauseButton tone="primary" className="grow sm:w-36" paused={paused} send={control} />
          )}
          <ConfirmDialog
            trigger={
              <>
                <Square aria-hidden />
                End lesson
              </>
            }
            title="End the lesson?"
            confirmLabel="End the lesson"
            action={actions.endLesson}
          >
            <Hidden sessionId={id} />
            Every game stops now. All work is kept, finished or not, and you go on to the summary.
          </ConfirmDialog>
        </div>
      </div>
      <div role="group" aria-label="Controls" className="grid grid-cols-2 gap-2 sm:grid-cols-3 lg:flex">
        <Button {...tool} onClick={() => open({ dialog: "game" })}>
          <Dices aria-hidden />
          Change game
        </Button>
        <Button {...tool} onClick={() => open({ dialog: "seating" })}>
          <Armchair aria-hidden />
          Seating
        </Button>
        <Button {...tool} onClick={() => open({ dialog: "limit" })}>
          <Timer aria-hidden />
          <span className={leftMs === null ? undefined : "sr-only"}>Time limit</span>
          {leftMs !== null && <TimeLeft leftMs={leftMs} running={!paused && !inLobby} />}
        </Button>
        <Button {...tool} className="lg:ml-auto" onClick={() => open({ dialog: "projector" })}>
          <Presentation aria-hidden />
          Projector
        </Button>
        {ACTIVITIES.map(({ id: path, name, Icon }) => (
          <ButtonLink key={path} href={`${root}/${path}`} size="small" prefetch={false}>
            <Icon aria-hidden />
            {name}
          </ButtonLink>
        ))}
      </div>
      {paused && (
        <p role="status" className="flex items-center gap-2.5 rounded-xl bg-gold px-4 py-3 text-sm font-medium">
          <Eye aria-hidden className="size-5 shrink-0" />
          Paused. Every screen says “Eyes up”, and every clock has stopped.
        </p>
      )}
      {running && (
        <Notice>
          The class is in a {running.name.toLowerCase()}.{" "}
          <Link href={`${root}/${running.id}`} prefetch={false} className="font-medium underline">
            Go there
          </Link>{" "}
          to run it, or to bring everyone back to their tables.
        </Notice>
      )}
    </>
  );
}
