import clsx from "clsx";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Pips } from "@/components/yard/Pips";
import { TargetCard } from "@/components/yard/TargetCard";
import { isSolo } from "@/lib/games/get-it/variants";
import type { Target } from "@/lib/games/get-it/view-types";
import type { Controls } from "./keys";
import { callerOf, nameOf, playerAt } from "./table";
import styles from "./table.module.css";

export function TargetPicture(props: { target: Target; label: string; className: string }): ReactNode {
  const { target, label, className } = props;
  return (
    <div key={target.id} role="img" aria-label={`${label} ${target.value}`} className={clsx(styles.turned, className)}>
      <TargetCard value={target.value} colour={target.colour} />
    </div>
  );
}

/** The target that the player is working towards, and their wins. */
export function Goal({ controls: { table, calls } }: { controls: Controls }): ReactNode {
  const { view, own } = table;
  const me = playerAt(view, own.seat);
  const target =
    calls.target ?? view.skipped?.target ?? (view.latestWin?.seat === own.seat ? view.latestWin.target : null);
  const other = own.otherTarget;

  return (
    <div className="relative flex flex-col items-center justify-center gap-2.5 pr-1 [grid-area:target]">
      {target ? (
        <TargetPicture target={target} label="Target" className="max-h-52 min-h-0 w-full flex-1" />
      ) : (
        <div className="max-h-52 w-full flex-1 rounded-2xl border-2 border-dashed border-chalk/25" />
      )}
      {calls.victim && (
        <p className="absolute -top-1 right-0 -left-1 truncate rounded-full bg-coral px-1.5 text-center font-display text-[0.8em] font-semibold text-white">
          {nameOf(table, calls.victim.seat)}
        </p>
      )}
      {calls.victim && callerOf(view) !== own.seat && (
        <button
          type="button"
          onClick={() => calls.turnTo(null)}
          className="absolute inset-0 flex items-end rounded-2xl"
        >
          <span className="flex w-full items-center justify-center gap-1 rounded-full bg-deep font-display text-[0.85em] ring-1 ring-chalk/60">
            <Undo2 aria-hidden className="size-[1em]" /> <span className="sr-only">Back to</span> my {own.target?.value}
          </span>
        </button>
      )}
      {!isSolo(view.variant) && (
        <div className="flex w-full items-center justify-center gap-1" role="group" aria-label="Your wins">
          <Pips
            filled={me?.wins.length ?? 0}
            of={view.winsNeeded}
            className="min-w-0 flex-wrap justify-center text-[1.1em]"
          />
          {other && (
            <TargetPicture
              target={other}
              label={`The ${other.colour} players make`}
              className="h-9 w-1/2 max-w-13 shrink-0"
            />
          )}
        </div>
      )}
    </div>
  );
}
