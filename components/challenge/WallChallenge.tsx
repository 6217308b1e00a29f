import clsx from "clsx";
import type { ReactNode } from "react";
import { countOf } from "@/components/people/words";
import styles from "@/components/projector/wall.module.css";
import { NumberCard } from "@/components/yard/NumberCard";
import { TargetCard } from "@/components/yard/TargetCard";
import type { Deal } from "@/lib/server/challenges/deal";

/** While pupils work: the deal, and how many ways there are so far, never what they are. */
export function WallChallenge({ cards, target, waysFound }: Deal & { waysFound: number }): ReactNode {
  return (
    <div className="flex h-full flex-col items-center justify-evenly px-5">
      <h2 className="flex items-center gap-5 font-display text-6xl font-semibold">
        Make{" "}
        <span className="h-36 w-30">
          <TargetCard value={target} />
        </span>
      </h2>
      <ul aria-label="Cards" className="flex w-full justify-center gap-3">
        {cards.map((value, place) => (
          <li key={place} className="aspect-5/7 max-w-24 flex-1">
            <NumberCard value={value} />
          </li>
        ))}
      </ul>
      <p role="status" className="font-display text-4xl font-medium">
        <span key={waysFound} className={clsx(styles.arrive, "block", waysFound > 0 && "text-gold")}>
          {waysFound === 0 ? "How many ways can we find?" : `We have found ${countOf(waysFound, "way")}`}
        </span>
      </p>
    </div>
  );
}

/** @public */
export { WallTalk } from "./WallTalk";
