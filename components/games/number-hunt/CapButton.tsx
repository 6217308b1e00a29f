import clsx from "clsx";
import { memo, type CSSProperties, type ReactNode } from "react";
import { RIPPLE_MS } from "@/lib/games/number-hunt/constants";
import type { Face, View } from "@/lib/games/number-hunt/view";
import { BottleCap } from "./BottleCap";
import { letterOf, onCircle, starFor, tipOf } from "./geometry";
import styles from "./star.module.css";
import { atPlace } from "./StarFrame";

/** How far to the side a drifting cap swings, so that the two pass each other in full view. */
const SWING = 12;

/** How far both bend toward the middle, which keeps them clear of the caps that stay. */
const PULL = 0.85;

interface Motion {
  className?: string;
  style?: Record<string, string>;
  /** How long after the first cap this one moves. */
  waitMs?: number;
}

/** How a cap moves in this phase, beside turning over. */
function motionOf({ phase, caps }: View, place: number): Motion {
  const here = tipOf(place, caps.length);
  if (phase.name === "countdown") {
    const style = { "--from": `${-here.x}cqw ${-here.y}cqw` };
    return { className: styles.dealt, style, waitMs: place * RIPPLE_MS };
  }
  if (phase.name === "turnBack") {
    // N4: clockwise, and ending on the miss so that it is seen for longest.
    const order = (place + caps.length - 1 - (phase.place ?? -1)) % caps.length;
    return { className: styles.rippling, waitMs: order * RIPPLE_MS };
  }
  if (phase.name !== "drift" || !phase.places.includes(place)) return {};
  const there = tipOf(phase.places[phase.places[0] === place ? 1 : 0], caps.length);
  const [dx, dy] = [there.x - here.x, there.y - here.y];
  const swing = SWING / Math.hypot(dx, dy);
  const [asideX, asideY] = [-dy * swing - PULL * (here.x + dx / 2), dx * swing - PULL * (here.y + dy / 2)];
  return {
    className: styles.drifting,
    style: {
      "--from": `${dx.toFixed(1)}cqw ${dy.toFixed(1)}cqw`,
      "--swing": `translate(${asideX.toFixed(1)}cqw, ${asideY.toFixed(1)}cqw)`,
      "--drift": `${Math.round(0.8 * (phase.until - phase.from))}ms`,
    },
  };
}

/** N20 */
function labelOf(place: number, face: Face | null, lit: boolean): string {
  const shows = face ? `${face.golden ? "golden " : ""}${face.number}` : "face down";
  return `Cap ${letterOf(place)}, ${shows}${lit ? ", lit up" : ""}`;
}

interface CapButtonProps {
  view: View;
  place: number;
  lifted: boolean;
  myTurn: boolean;
  onFlip: (place: number) => void;
}

export const CapButton = memo(function CapButton({ view, place, lifted, myTurn, onFlip }: CapButtonProps): ReactNode {
  const face = view.caps[place] ?? null;
  const showing = view.phase.name === "turnBack" ? null : face;
  const ready = myTurn && view.phase.name === "flip" && !face;
  const lit = view.early?.lit.includes(place) ?? false;
  const motion = motionOf(view, place);
  // The stamp and the letter sit on the rim nearest the middle, where they can belong to no other cap.
  const inward = onCircle(place / view.caps.length + 0.5, starFor(view.caps.length).capSize / 2 + 0.5);
  return (
    <button
      type="button"
      aria-label={labelOf(place, showing, lit)}
      aria-disabled={!ready}
      className={clsx(styles.place, styles.button, lit && styles.lit)}
      data-focus-home={place === 0 || undefined}
      style={
        {
          ...atPlace(place, view.caps.length),
          "--inward": `${inward.x}cqw ${inward.y}cqw`,
          ...motion.style,
        } as CSSProperties
      }
      onClick={() => ready && onFlip(place)}
    >
      <span
        className={clsx(
          styles.mover,
          motion.className,
          myTurn && !view.early && showing?.points === 0 && styles.missed,
        )}
        style={motion.waitMs === undefined ? undefined : { animationDelay: `${motion.waitMs}ms` }}
      >
        <BottleCap
          face={face}
          pose={showing ? "up" : lifted ? "lifted" : "down"}
          dots={view.early !== undefined}
          waitMs={motion.waitMs}
        />
      </span>
      <span aria-hidden className={styles.letter} data-letter={letterOf(place)} />
      {showing && !view.early && showing.points > 0 && (
        <span aria-hidden className={styles.stamp}>
          +{showing.points}
        </span>
      )}
    </button>
  );
});
