import { ChevronLeft, ChevronRight, X } from "lucide-react";
import type { ReactNode } from "react";
import { LiveSwitch } from "@/components/lesson/controls/LiveSwitch";
import { Button } from "@/components/ui/Button";
import type { ChallengeReport } from "@/lib/server/challenges/feed";
import type { Talk } from "@/lib/server/challenges/stored";

interface TalkControlsProps {
  report: ChallengeReport;
  /** Answers false, now or in a promise, if it was refused. */
  change: (talk: Partial<Talk>) => unknown;
}

/** Keeps to the foot of the window, under the thumb, however long the list of ways. */
export function TalkControls({ report: { talk, onShow }, change }: TalkControlsProps): ReactNode {
  if (onShow.length === 0) return null;
  const steps = onShow.flatMap((working) => working.steps).length;
  const shown = Math.min(talk.shown, steps);
  return (
    <section
      aria-label="Number talk"
      className="sticky bottom-2 z-10 grid gap-1 rounded-2xl border border-yard bg-white px-3 py-2 shadow-lg"
    >
      <div className="flex items-center justify-between gap-x-4">
        <p role="status" className="min-w-0 text-sm">
          <span className="font-medium whitespace-nowrap">{steps > 0 ? `Step ${shown} of ${steps}` : "One card"}</span>
          <span className="text-muted max-sm:sr-only">
            {" "}
            · {onShow.map(({ solution }) => solution).join(" beside ")}
          </span>
        </p>
        <LiveSwitch label="Names" on={talk.named} turn={async (named) => (await change({ named })) !== false} />
      </div>
      <div className="flex gap-2">
        <Button
          aria-label="Back a step"
          aria-disabled={shown === 0}
          onClick={() => void change({ shown: Math.max(0, shown - 1) })}
        >
          <ChevronLeft aria-hidden />
        </Button>
        <Button
          tone="primary"
          className="flex-1 px-2!"
          aria-disabled={shown === steps}
          onClick={() => void change({ shown: shown + 1 })}
        >
          Next step
          <ChevronRight aria-hidden />
        </Button>
        <Button aria-label="All steps" aria-disabled={shown === steps} onClick={() => void change({ shown: steps })}>
          All
        </Button>
        <Button aria-label="Take down" onClick={() => void change({ picks: [] })}>
          <X aria-hidden />
          <span className="max-sm:hidden">Take down</span>
        </Button>
      </div>
    </section>
  );
}
