import type { ReactNode } from "react";
import { Celebration } from "@/components/yard/Celebration";
import { Parade, StarCount, type GoalProps } from "./Winnings";

export function Ending({ sessionId, goal, className }: GoalProps & { className: string }): ReactNode {
  return (
    <div className="relative flex h-full flex-col items-center justify-center gap-5 px-6 text-center">
      <h2 className="line-clamp-2 font-display text-5xl leading-tight font-semibold wrap-anywhere">
        Well done, <bdi>{className}</bdi>!
      </h2>
      {goal.stars > 0 && <StarCount stars={goal.stars} className="text-7xl" />}
      <p className="text-2xl">{goal.stars > 0 ? "You won them together." : "That’s the end of the lesson."}</p>
      <Parade sessionId={sessionId} goal={goal} size="size-12" most={9} />
      {goal.stars > 0 && <Celebration pieces={90} />}
    </div>
  );
}
