import clsx from "clsx";
import type { ReactNode } from "react";
import { TenFrames, type Counter } from "@/components/yard/TenFrames";
import { SIGNS } from "@/lib/maths/operators";
import { sceneOf, type Actor, type Built } from "./acting";
import styles from "./early.module.css";
import { Plates } from "./Plates";
import type { Counting } from "./use-counting";
import { useFlight } from "./use-flight";
import { SIGN_WORDS } from "./words";

interface SumBoardProps {
  built: Built;
  /** The number being checked, or the one that help has shown. */
  answer: number | null;
  /** Help has numbered the counters. */
  numbered: boolean;
  counting: Counting;
}

/** The sum as it is built, with counters to work it out on. */
export function SumBoard({ built, answer, numbered, counting }: SumBoardProps): ReactNode {
  const { picked, values, operator } = built;
  const [left, right] = values;
  const scene = sceneOf(built);
  const board = useFlight(built, scene);
  const together = counting.reached("sum");
  const counters = scene.actors.map(({ kind, card, nth, count }: Actor): Counter => {
    const reached = count !== undefined && numbered && count <= (together ?? Infinity);
    const withCard = kind !== "gone" && nth < (counting.reached(picked[card] ?? -1) ?? 0);
    return { kind, lit: withCard || (reached && together !== null), ...(reached && { count }) };
  });
  const said = [left ?? "blank", operator ? SIGN_WORDS[operator] : "blank", right ?? "blank"].join(" ");
  const box = (value: number | null | undefined, filled: string, empty = ""): ReactNode => (
    <span className={clsx(styles.box, value && filled)}>{value ?? empty}</span>
  );
  const fill = "absolute! inset-0 size-full overflow-visible";
  return (
    <div ref={board} role="img" aria-label={`The sum: ${said}`} className={styles.board}>
      <p className={styles.sum}>
        {box(left, "bg-sky text-ink")}
        <span className={operator ? "w-[0.7em] text-center" : styles.noSign}>{operator && SIGNS[operator]}</span>
        {box(right, "bg-sky text-ink")}={box(answer, "bg-mint text-ink", "?")}
      </p>
      {/* As a flex item itself, the picture would have the whole screen laid out whenever a counter moved. */}
      <div className="relative min-h-0 flex-1">
        {scene.groupSize === null ? (
          <TenFrames counters={counters} across={5} className={fill} />
        ) : (
          <Plates counters={counters} size={scene.groupSize} className={fill} />
        )}
      </div>
    </div>
  );
}
