import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { memo, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useGameKeys } from "@/lib/client/use-game-keys";
import type { Operator } from "@/lib/maths/operators";
import styles from "./early.module.css";
import { useTypedNumber } from "./keys";
import { Hand } from "./pieces";
import { useWide } from "./use-wide";

/** A number in the first row to show: on from the first card, or back from it, which tells nothing of the answer. */
export function openingOf(from: number, operator: Operator, shownAtOnce: number): number {
  if (operator === "/") return 1;
  return operator === "-" ? Math.max(1, from - 1 - (shownAtOnce - 10)) : from + 1;
}

interface TrackProps {
  end: number;
  /** The sum's first number, and its sign. */
  from: number;
  operator: Operator;
  tried: number[];
  /** The number that help has shown. */
  shown: number | null;
  pointing: boolean;
  onPick: (answer: number) => void;
}

/** The number track, two rows at a time. */
export const Track = memo(function Track({
  end,
  from,
  operator,
  tried,
  shown,
  pointing,
  onPick,
}: TrackProps): ReactNode {
  const length = useWide() ? 20 : 10;
  const [wanted, setWanted] = useState(shown ?? openingOf(from, operator, length));
  const first = Math.min(Math.floor((wanted - 1) / 10) * 10, end - length) + 1;
  const last = first + length - 1;
  const track = useRef<HTMLDivElement>(null);
  function goTo(number: number): void {
    if (number < 1 || number > end) return;
    if (number < first || number > last) flushSync(() => setWanted(number));
    track.current?.querySelector<HTMLElement>(`[value="${number}"]`)?.focus();
  }
  useTypedNumber(
    Array.from({ length: end }, (_, index) => index + 1),
    goTo,
  );
  useGameKeys((key, focused) => {
    const step = { arrowleft: -1, arrowright: 1 }[key];
    const at = Number(focused.getAttribute("value"));
    return step ? () => goTo(at ? at + step : from) : null;
  });
  const turn = (label: string, side: string | undefined, to: number | false, icon: ReactNode): ReactNode => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={!to}
      onClick={() => to && setWanted(to)}
      className={clsx(styles.turn, side)}
    >
      {icon}
    </button>
  );
  return (
    <div ref={track} role="group" aria-label="Number track" className={styles.track}>
      {Array.from({ length }, (_, index) => first + index).map((number) => (
        <button
          key={number}
          type="button"
          value={number}
          aria-disabled={tried.includes(number)}
          data-focus-home={number === (shown ?? first) ? "" : undefined}
          onClick={() => !tried.includes(number) && onPick(number)}
          className={clsx(styles.tile, number === shown && styles.lit)}
        >
          {number}
          {pointing && number === shown && <Hand />}
        </button>
      ))}
      {end > length && turn("Smaller numbers", styles.back, first > 1 && first - 10, <ChevronLeft aria-hidden />)}
      {end > length && turn("Bigger numbers", styles.on, last < end && first + 10, <ChevronRight aria-hidden />)}
      {pointing && shown === null && <Hand motion="sweep" />}
    </div>
  );
});
