import clsx from "clsx";
import { memo, type ReactNode } from "react";
import styles from "./cards.module.css";
import { Numeral } from "./Numeral";

interface NumberCardProps {
  /** A whole number, or one written out, such as "-3" or "3/4". With null the card lies face down. */
  value: number | string | null;
  selected?: boolean;
  used?: boolean;
  /** The card is the result of a step, not one that was dealt. */
  result?: boolean;
  /** Shown under the numeral. `cqw` and `cqh` measure the card. */
  children?: ReactNode;
}

/** A number card that fills its parent, which needs a width and a height. Put it in a button to make it tappable. */
export const NumberCard = memo(function NumberCard({
  value,
  selected,
  used,
  result,
  children,
}: NumberCardProps): ReactNode {
  return (
    <span className={styles.slot}>
      <span
        className={clsx(
          styles.face,
          result ? styles.mint : styles.sky,
          selected && styles.selected,
          used && styles.used,
          value === null && styles.faceDown,
        )}
      >
        {value !== null && <Numeral value={value} tallest={children ? 40 : 58} />}
        {value !== null && children}
      </span>
    </span>
  );
});
