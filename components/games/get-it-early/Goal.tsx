import type { ReactNode } from "react";
import type { Player } from "@/components/games/contract";
import { TargetCard } from "@/components/yard/TargetCard";
import { CardFrames } from "@/components/yard/TenFrames";
import type { View } from "@/lib/games/get-it-early/view";
import { countTo } from "./acting";
import styles from "./early.module.css";
import { Said, Stars } from "./pieces";
import { Face } from "./Team";
import type { Counting } from "./use-counting";

interface GoalProps {
  view: View;
  line: string;
  /** At a shared table, the child whose target it is. */
  owner: Player | undefined;
  /** There is nothing else to press. */
  idle: boolean;
  counting: Counting;
}

/** The stars so far, the number to make, and what to do about it. */
export function Goal({ view, line, owner, idle, counting }: GoalProps): ReactNode {
  const reached = counting.reached("target");
  return (
    <div className={styles.goal}>
      <Stars won={view.stars} of={view.starsToWin} className={styles.stars} />
      <p className={styles.prompt}>{line}</p>
      <div key={view.deal} className={styles.target}>
        <div role="img" aria-label={`Target ${view.target}`} className="size-full">
          <TargetCard value={view.target}>
            <CardFrames value={view.target} lit={reached ?? 0} />
          </TargetCard>
        </div>
        <button
          type="button"
          aria-label="Count the target"
          data-focus-home={idle ? "" : undefined}
          onClick={() => counting.begin({ of: "target", numbers: countTo(view.target) })}
          className="absolute inset-0 rounded-2xl"
        />
        <Said number={reached} />
        {owner && (
          <span className={styles.owner}>
            <Face player={owner} />
          </span>
        )}
      </div>
    </div>
  );
}
