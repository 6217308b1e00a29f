import clsx from "clsx";
import { Check, Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { useTimeLeft } from "@/components/yard/Countdown";
import { YardButton } from "@/components/yard/YardButton";
import { isSolo } from "@/lib/games/get-it/variants";
import type { Controls } from "./keys";
import { callerOf, playerAt } from "./table";
import styles from "./table.module.css";

const SIDE = "flex-col gap-0! px-1! leading-tight";

/** Hint, GOT IT! and the way to move on. */
export function Actions({ controls }: { controls: Controls }): ReactNode {
  const { view, own } = controls.table;
  return (
    <div className={clsx(styles.actions, !view.hints && styles.withoutHints)}>
      {view.hints && (
        <YardButton
          aria-disabled={own.may.hint !== true}
          aria-keyshortcuts="H"
          sending={controls.workspace.sending.some(({ type }) => type === "hint")}
          onClick={controls.calls.hint}
          className="gap-1! px-1! [grid-area:hint]"
        >
          <Lightbulb aria-hidden className="size-[1.1em] shrink-0" />
          Hint
        </YardButton>
      )}
      <CallButton controls={controls} />
      <MoveOnButton controls={controls} />
    </div>
  );
}

function CallButton({ controls: { table, workspace, calls, entry } }: { controls: Controls }): ReactNode {
  const wait = Math.ceil(useTimeLeft(table.clock, table.own.waitUntil) / 1000);
  const sending = workspace.sending.some(({ type }) => type === "gotIt" || type === "callFirst" || type === "steal");
  const next = table.own.may.nextDeal === true;
  return (
    <YardButton
      tone="gold"
      aria-disabled={!calls.open && !next}
      aria-keyshortcuts="G"
      onClick={({ detail }) => {
        // The second tap of a double tap on GOT IT! must not sweep the solution away.
        if (!next || detail < 2) entry.call();
      }}
      className={clsx(
        "px-1! text-[1.5em] whitespace-nowrap [grid-area:call]",
        calls.victim && "bg-coral! text-white! shadow-[0_4px_0_#7d2416]!",
        sending && "translate-y-1 motion-safe:animate-pulse",
      )}
    >
      {next ? "Next" : calls.victim ? "STEAL!" : "GOT IT!"}
      {wait > 0 && (
        <span aria-hidden className="grid size-[1.4em] place-items-center rounded-full bg-ink text-[0.7em] text-chalk">
          {wait}
        </span>
      )}
    </YardButton>
  );
}

/** One button, so that it keeps the focus as it turns from Another card to Pass and back. */
function MoveOnButton({ controls: { table, workspace, calls } }: { controls: Controls }): ReactNode {
  const { view, own, players } = table;
  const className = clsx(SIDE, "[grid-area:moveOn]");
  if (callerOf(view) === own.seat) {
    return (
      <YardButton aria-keyshortcuts="P" onClick={calls.pass} className={className}>
        Pass
      </YardButton>
    );
  }
  if (table.teams) {
    return (
      <YardButton aria-keyshortcuts="A" onClick={() => table.teams?.pick(null)} className={className}>
        All teams
      </YardButton>
    );
  }
  if (view.challenge) {
    return (
      <YardButton aria-keyshortcuts="N" onClick={calls.moveOn} className={className}>
        Start again
      </YardButton>
    );
  }
  if (isSolo(view.variant)) {
    return (
      <YardButton
        aria-disabled={own.may[view.solitaire ? "later" : "skip"] !== true}
        sending={workspace.sending.some(({ type }) => type === "later" || type === "skip")}
        aria-keyshortcuts="N"
        onClick={calls.moveOn}
        className={className}
      >
        {view.solitaire ? "Later" : "Skip"}
      </YardButton>
    );
  }

  // G7: bots are not counted, since they never hurry a table or hold it up.
  const isPerson = (seat: number): boolean => players.some((player) => player.seat === seat && player.bot === null);
  const others = view.players.filter(
    ({ seat, agreed, awaited, away }) => seat !== own.seat && isPerson(seat) && !away && (agreed || awaited),
  );
  const asked = playerAt(view, own.seat)?.agreed || workspace.sending.some(({ type }) => type === "anotherCard");
  const count = others.filter(({ agreed }) => agreed).length + (asked ? 1 : 0);
  return (
    <YardButton
      aria-disabled={own.may.anotherCard !== true}
      aria-keyshortcuts="N"
      onClick={calls.moveOn}
      className={clsx(className, asked && "border-chalk! bg-chalk/15 opacity-100!")}
    >
      <span className="whitespace-nowrap">Another card</span>{" "}
      {others.length > 0 && (
        <span className="flex items-center gap-1 text-[0.8em] font-medium">
          {asked && <Check aria-hidden strokeWidth={3} className="size-[1em]" />}
          {count} of {others.length + 1}
        </span>
      )}
    </YardButton>
  );
}
