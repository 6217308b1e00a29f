import clsx from "clsx";
import { memo, type CSSProperties, type ReactNode } from "react";
import styles from "./counters.module.css";

export interface Counter {
  /** The second kind is square as well as blue, so that colour is not all that tells them apart. */
  kind: "first" | "second" | "gone";
  /** Said as this counter is reached, when counting together. */
  count?: number;
  /** It has been reached in counting aloud. */
  lit?: boolean;
}

const CELL = 10;
const [WIDTH, HEIGHT, GAP] = [5 * CELL, 2 * CELL, 4];
const GRID = "M10 0V20M20 0V20M30 0V20M40 0V20M0 10H50";

interface TenFramesProps {
  counters: Counter[];
  /** How many frames stand side by side. */
  across: number;
  className?: string;
}

/** One counter, eight units wide, about the origin of an SVG. */
export function Disc({ kind, count, lit }: Counter): ReactNode {
  const look = clsx(styles[kind], lit && styles.lit);
  return (
    <>
      <rect
        data-counter={lit ? "lit" : ""}
        x={-4}
        y={-4}
        width={8}
        height={8}
        rx={kind === "second" ? 1.8 : 4}
        className={look}
      />
      {count !== undefined && (
        <text y={2} className={styles.count} style={{ "--count": count } as CSSProperties}>
          {count}
        </text>
      )}
    </>
  );
}

/** Counters in frames of ten, filled along the top row first. */
export function TenFrames({ counters, across, className }: TenFramesProps): ReactNode {
  const frames = Math.max(1, Math.ceil(counters.length / 10));
  const columns = Math.min(across, frames);
  const size = [columns * (WIDTH + GAP), Math.ceil(frames / columns) * (HEIGHT + GAP)];
  return (
    <svg aria-hidden viewBox={[-GAP / 2, -GAP / 2, ...size].join(" ")} className={clsx("relative", className)}>
      {Array.from({ length: frames }, (_, frame) => (
        <g
          key={frame}
          transform={`translate(${(frame % columns) * (WIDTH + GAP)} ${Math.floor(frame / columns) * (HEIGHT + GAP)})`}
        >
          <rect width={WIDTH} height={HEIGHT} rx={2} fill="#fff" stroke="#7d8f90" strokeWidth={0.7} />
          <path d={GRID} stroke="#a9b7b7" strokeWidth={0.5} />
          {counters.slice(frame * 10, frame * 10 + 10).map((counter, cell) => (
            <g key={cell} transform={`translate(${((cell % 5) + 0.5) * CELL} ${(cell < 5 ? 0.5 : 1.5) * CELL})`}>
              <Disc {...counter} />
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}

/** A card's own number, to go under its numeral, with the first `lit` counters lit. */
export const CardFrames = memo(function CardFrames({ value, lit = 0 }: { value: number; lit?: number }): ReactNode {
  const counters = Array.from({ length: value }, (_, index): Counter => ({ kind: "first", lit: index < lit }));
  return <TenFrames counters={counters} across={value > 20 ? 2 : 1} className="max-h-[42cqh] w-[82cqw]" />;
});
