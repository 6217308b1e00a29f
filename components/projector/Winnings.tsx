import clsx from "clsx";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import type { Goal } from "@/lib/server/projector/goal";
import { animalOf } from "./goal-pictures";
import styles from "./wall.module.css";

export interface GoalProps {
  sessionId: string;
  goal: Goal;
}

/** The latest of the animals that the class has found. */
export function Parade({ sessionId, goal, size, most }: GoalProps & { size: string; most: number }): ReactNode {
  const first = Math.max(0, goal.pictures - most);
  const pictures = Array.from({ length: goal.pictures - first }, (_, index) => first + index);
  if (pictures.length === 0) return null;
  return (
    <ul aria-label="Animals found" className="flex items-center justify-center gap-1.5">
      {first > 0 && <li className="font-display text-xl whitespace-nowrap">{first} +</li>}
      {pictures.map((picture) => {
        const animal = animalOf(sessionId, picture);
        return (
          <li key={picture} className={clsx(styles.arrive, "shrink-0 rounded-full bg-chalk p-1")}>
            <Picture id={animal} label={animal} className={size} />
          </li>
        );
      })}
    </ul>
  );
}

export function StarCount({ stars, className }: { stars: number; className: string }): ReactNode {
  return (
    <p className={clsx("flex items-center gap-[0.2em] font-display font-semibold text-gold", className)}>
      <Star aria-hidden className="size-[0.8em] shrink-0 fill-current" />
      {stars.toLocaleString("en-GB")}
      <span className="sr-only"> {stars === 1 ? "star" : "stars"}</span>
    </p>
  );
}
