import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { Dots } from "@/components/games/together/Dots";
import type { Face } from "@/lib/games/number-hunt/view";
import styles from "./cap.module.css";
import { Digits } from "./Digits";
import { toothedEdge } from "./geometry";

/**
 * A real crown cap has 21 teeth. They are cut from a child of each side and not from the side, which would then be
 * masked afresh at every frame of a turn.
 */
const RIM = <span className={styles.rim} style={{ clipPath: toothedEdge(21, [50, 49, 45.5, 45.5, 49]) }} />;

/** `lifted` is a cap that has been tapped and stands on its edge until the server says what is under it. */
export type CapPose = "down" | "lifted" | "up";

/** A crown cap that fills its parent. Every top is alike (N12), and the underside is blank until it is known (A1). */
export const BottleCap = memo(function BottleCap({
  face,
  pose,
  dots,
  waitMs,
}: {
  face: Face | null;
  pose: CapPose;
  dots?: boolean;
  /** How long it waits before it turns. */
  waitMs?: number;
}): ReactNode {
  const wait = waitMs === undefined ? undefined : { transitionDelay: `${waitMs}ms` };
  return (
    <span aria-hidden className={styles.cap} data-pose={pose}>
      <span className={styles.shadow} style={wait} />
      <span className={styles.body} style={wait}>
        <span className={styles.edge}>{RIM}</span>
        <span className={styles.top}>
          {RIM}
          <span className={styles.print} />
        </span>
        <span
          className={clsx(styles.under, face?.golden && styles.golden, face?.points === 0 && styles.other)}
          style={wait}
        >
          {RIM}
          <span className={clsx(styles.liner, dots && styles.dotted)}>
            {face && <Digits value={face.number} />}
            {face && dots && <Dots value={face.number} />}
          </span>
        </span>
      </span>
    </span>
  );
});
