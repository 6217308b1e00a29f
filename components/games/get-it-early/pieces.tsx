import clsx from "clsx";
import { Star } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Hand as PointingHand } from "@/components/voice/Hand";
import { NumberCard } from "@/components/yard/NumberCard";
import styles from "./early.module.css";

/**
 * Points at what to do next, inside its positioned parent. It "sweeps" over several things and takes "turns" between
 * two, so that it gives no answer away.
 */
export const Hand = memo(function Hand({
  motion = "tap",
}: {
  motion?: "tap" | "sweep" | "firstTurn" | "secondTurn";
}): ReactNode {
  return (
    <span aria-hidden data-hand={motion} className={clsx(styles.hand, styles[motion])}>
      <span>
        <PointingHand always />
      </span>
    </span>
  );
});

/** The number that has just been said, in the corner of the card that is being counted. */
export function Said({ number }: { number: number | null }): ReactNode {
  if (!number) return null;
  return (
    <span key={number} aria-hidden className={styles.said}>
      {number}
    </span>
  );
}

/** G24: asking for a card is a picture of the deck. A plus sign would be read as adding. */
export const DeckPicture = memo(function DeckPicture({ className }: { className: string }): ReactNode {
  return (
    <span aria-hidden className={clsx("relative block aspect-[3/4] shrink-0", className)}>
      {["-rotate-12 -translate-x-1/6", "", "rotate-12 translate-x-1/6"].map((fan) => (
        <span key={fan} className={clsx("absolute inset-0", fan)}>
          <NumberCard value={null} />
        </span>
      ))}
    </span>
  );
});

export const Stars = memo(function Stars({
  won,
  of,
  className,
}: {
  won: number;
  of: number;
  className?: string;
}): ReactNode {
  return (
    <p role="img" aria-label={`${won} of ${of} stars`} className={clsx("flex gap-[0.12em] text-gold", className)}>
      {Array.from({ length: of }, (_, index) => (
        <Star
          key={`${index}-${index < won}`}
          strokeWidth={1.6}
          className={clsx("size-[1em]", index < won ? "fill-current" : "opacity-70", index === won - 1 && styles.pop)}
        />
      ))}
    </p>
  );
});
