import clsx from "clsx";
import { ArrowRight, Check, Lightbulb, Star, Undo2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Player } from "@/components/games/contract";
import { InWords } from "@/components/maths/InWords";
import { YardButton } from "@/components/yard/YardButton";
import { useSteady } from "@/lib/client/use-steady";
import type { Move } from "@/lib/games/get-it-early/state";
import type { View } from "@/lib/games/get-it-early/view";
import { SIGNS, type Operator } from "@/lib/maths/operators";
import styles from "./early.module.css";
import { DeckPicture, Hand } from "./pieces";
import { Face } from "./Team";
import type { Turn } from "./use-turn";
import { SIGN_WORDS } from "./words";

interface PanelProps {
  view: View;
  turn: Turn;
}

/** G24: yes or another card; or, with nothing left to put together, back or another card. */
export function Choice({ view, turn }: PanelProps): ReactNode {
  const deciding = turn.task.to === "decide";
  const advice = view.help?.show;
  const Icon = deciding ? Check : Undo2;
  return (
    <div className={styles.choice}>
      <YardButton tone="gold" data-focus-home="" onClick={deciding ? turn.sayYes : turn.undo}>
        <Icon aria-hidden strokeWidth={3} />
        {deciding ? "Yes" : "Go back"}
        {advice !== "deck" && <Hand motion={advice ? "tap" : "firstTurn"} />}
      </YardButton>
      <YardButton
        onClick={turn.askForCard}
        sending={turn.sending?.type === "card"}
        className={clsx(advice === "deck" && styles.lit)}
      >
        <DeckPicture className="h-[2.6em]" />
        <span className="text-[0.72em]">Another card</span>
        {advice !== "undo" && <Hand key={view.places.length} motion={advice ? "tap" : "secondTurn"} />}
      </YardButton>
    </div>
  );
}

/** G25: only the child's own operations. With just one there is nothing to choose. */
export function Signs({ view, turn }: PanelProps): ReactNode {
  if (view.operations.length < 2) return null;
  const asking = turn.task.to === "pickSign";
  const sign = (operator: Operator): ReactNode => (
    <button
      key={operator}
      type="button"
      aria-label={SIGN_WORDS[operator]}
      aria-pressed={turn.draft.operator === operator}
      data-focus-home={asking ? "" : undefined}
      onClick={() => turn.tapSign(operator)}
    >
      {SIGNS[operator]}
    </button>
  );
  return (
    <div role="group" aria-label="Signs" className={styles.signs}>
      {view.operations.map(sign)}
      {asking && turn.pointing && <Hand motion="sweep" />}
    </div>
  );
}

interface ToolRowProps extends Pick<Turn, "offerHelp" | "undo" | "askForCard" | "askForHelp"> {
  view: View;
  /** Going back and another card are the task itself, and are not repeated here. */
  choosing: boolean;
  sending: Move["type"] | undefined;
}

const ToolRow = memo(function ToolRow({ view, choosing, sending, ...turn }: ToolRowProps): ReactNode {
  const advice = view.help?.show;
  return (
    <div className={styles.tools}>
      {!choosing && (
        <>
          <YardButton
            onClick={turn.undo}
            sending={sending === "undo"}
            className={clsx("col-start-1", advice === "undo" && styles.lit)}
          >
            <Undo2 aria-hidden />
            <span>Go back</span>
            {advice === "undo" && <Hand />}
          </YardButton>
          <YardButton
            aria-label="Another card"
            onClick={turn.askForCard}
            sending={sending === "card"}
            className={clsx("col-start-4", advice === "deck" && styles.lit)}
          >
            <DeckPicture className="h-[58%]" />
            {advice === "deck" && <Hand />}
          </YardButton>
        </>
      )}
      <YardButton onClick={turn.askForHelp} sending={sending === "help"} className="col-start-5">
        <Lightbulb aria-hidden className="fill-gold/30 text-gold" />
        <span>Help me</span>
        {turn.offerHelp && <Hand />}
      </YardButton>
    </div>
  );
});

export function Tools({ view, turn }: PanelProps): ReactNode {
  const [undo, askForCard, askForHelp] = [useSteady(turn.undo), useSteady(turn.askForCard), useSteady(turn.askForHelp)];
  return (
    <ToolRow
      {...{ view, undo, askForCard, askForHelp }}
      choosing={turn.task.to === "decide" || turn.task.to === "goBack"}
      sending={turn.sending?.type}
      offerHelp={turn.offerHelp}
    />
  );
}

interface RewardProps {
  view: View;
  /** At a shared table, whose turn comes next. */
  next?: Player | undefined;
  onNext: (() => void) | null;
}

/** The star just won, with the child's own sum. */
export function Reward({ view, next, onNext }: RewardProps): ReactNode {
  const solution = view.places.find((place) => place?.value === view.target)?.madeFrom;
  return (
    <div className={styles.reward}>
      <Star aria-hidden strokeWidth={1} className={clsx("min-h-0 w-full flex-1 fill-gold text-gold", styles.pop)} />
      <p className={styles.sum}>
        <InWords>{`${solution} = ${view.target}`}</InWords>
      </p>
      <div className={styles.onward}>
        {onNext && (
          <YardButton tone="gold" data-focus-home="" onClick={onNext}>
            Next
            <ArrowRight aria-hidden strokeWidth={3} />
            {next && (
              <span className="-mr-[0.7em] size-[calc(var(--tap)*0.85)]">
                <Face player={next} />
              </span>
            )}
            <Hand />
          </YardButton>
        )}
      </div>
    </div>
  );
}
