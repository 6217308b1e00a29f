import clsx from "clsx";
import { Star } from "lucide-react";
import { memo, type ReactNode } from "react";
import styles from "./cards.module.css";
import { Numeral } from "./Numeral";

interface TargetCardProps {
  value: number;
  /** Left out, the card is white and does not name its colour, as for early learners. */
  colour?: "white" | "gold";
  /** Shown under the numeral. `cqw` and `cqh` measure the card. */
  children?: ReactNode;
}

/** A target card that fills its parent, which needs a width and a height. */
export const TargetCard = memo(function TargetCard({ value, colour, children }: TargetCardProps): ReactNode {
  return (
    <span className={styles.slot}>
      <span className={clsx(styles.face, colour === "gold" ? styles.gold : styles.white)}>
        {colour && (
          <span className={styles.colourName}>
            {colour === "gold" && <Star aria-hidden className="size-[0.95em] shrink-0 fill-current" />}
            {colour === "gold" ? "Gold" : "White"}
          </span>
        )}
        <Numeral value={value} tallest={children ? 40 : 52} />
        {children}
      </span>
    </span>
  );
});
