import clsx from "clsx";
import { memo, type CSSProperties, type ReactNode } from "react";
import type { View } from "@/lib/games/number-hunt/view";
import { Digits } from "./Digits";
import styles from "./screen.module.css";

/** N20: the numbers found in this turn, with a hollow for each that is still to come. */
export const Tray = memo(function Tray({ view: { caps, found, suddenDeath, early } }: { view: View }): ReactNode {
  const numbers = caps.slice(0, suddenDeath ? 1 : undefined).map((_, index) => index + 1);
  return (
    <div
      role="img"
      aria-label={`Found: ${numbers.slice(0, found).join(", ") || "none yet"}`}
      className={styles.tray}
      style={{ "--columns": early ? numbers.length : Math.ceil(numbers.length / 2) } as CSSProperties}
    >
      {numbers.map((number) => (
        <span key={number} className={clsx(styles.hollow, number <= found && styles.filled)}>
          <Digits value={number} />
        </span>
      ))}
    </div>
  );
});
