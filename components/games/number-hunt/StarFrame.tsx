import clsx from "clsx";
import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { CAP_TURN_MS } from "@/lib/games/number-hunt/constants";
import { chalkLines, starFor, tipOf, toothedEdge } from "./geometry";
import styles from "./star.module.css";

const STAR = toothedEdge(5, [50, 24]);

/** Strokes of different widths and gaps, which laid on one another look like chalk on a rough yard. */
const CHALK_STROKES = [
  { width: 1.5, opacity: 0.12, gaps: "9 0.6 4 0.4 13 1" },
  { width: 0.8, opacity: 0.34, gaps: "5 0.5 2 0.3 8 0.9 1.2 0.4" },
  { width: 0.35, opacity: 0.5, gaps: "1.4 0.7 3.1 1.3 0.5 0.6" },
];

/** Puts a piece on a tip of the star. */
export function atPlace(place: number, caps: number, inset = 0): CSSProperties {
  const { x, y } = tipOf(place, caps, inset);
  return { left: `${50 + x}%`, top: `${50 + y}%` };
}

/** N1: the chalk star, as wide as its parent. Caps and the medallion are laid on it as its children. */
export function StarFrame({ caps, className, children, ...rest }: ComponentProps<"div"> & { caps: number }): ReactNode {
  const { capSize } = starFor(caps);
  const lines = chalkLines(caps);
  const shapes = { "--star": STAR, "--cap": `${capSize}%`, "--turn": `${CAP_TURN_MS}ms` };
  return (
    <div className={clsx(styles.frame, className)} style={shapes as CSSProperties} {...rest}>
      <svg aria-hidden viewBox="-50 -50 100 100" className="absolute inset-0 fill-none stroke-chalk">
        {CHALK_STROKES.map(({ width, opacity, gaps }) => (
          <path key={width} d={lines} strokeWidth={width} opacity={opacity} strokeDasharray={gaps} />
        ))}
      </svg>
      {children}
    </div>
  );
}
