import clsx from "clsx";
import { Star } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import { Celebration } from "@/components/yard/Celebration";
import type { Scene } from "@/lib/server/projector/scene";
import { animalOf, starWords, turningOrder } from "./goal-pictures";
import styles from "./wall.module.css";
import { StarCount, type GoalProps } from "./Winnings";

/** A picture that has just been finished stays up for this long. */
const CHEER_MS = 6000;
const TILE_LOOKS = ["bg-sky", "bg-gold", "bg-mint", "bg-sky", "bg-mint"];

/** Whether a picture was finished a moment ago, while this screen watched. */
function useJustFinished(pictures: number): boolean {
  const [cheered, setCheered] = useState(pictures);
  useEffect(() => {
    const timer = setTimeout(() => setCheered(pictures), CHEER_MS);
    return () => clearTimeout(timer);
  }, [pictures]);
  return pictures > cheered;
}

function Mystery({ animal, turned, tiles }: { animal: string; turned: number; tiles: number }): ReactNode {
  const gone = turningOrder(tiles).slice(0, turned);
  return (
    <div
      role="img"
      aria-label={`A hidden animal, with ${turned} of ${tiles} tiles turned`}
      className="relative size-90 shrink-0 overflow-hidden rounded-2xl bg-chalk"
    >
      <Picture id={animal} className="size-full p-2" />
      <div className="absolute inset-0 grid" style={{ gridTemplateColumns: `repeat(${Math.sqrt(tiles)}, 1fr)` }}>
        {Array.from({ length: tiles }, (_, place) => (
          <span
            key={place}
            data-turned={gone.includes(place) || undefined}
            className={clsx(
              styles.tile,
              TILE_LOOKS[place % TILE_LOOKS.length],
              "grid place-items-center outline-2 -outline-offset-1 outline-yard",
            )}
          >
            <Star className="size-6 fill-yard/25 text-transparent" />
          </span>
        ))}
      </div>
    </div>
  );
}

type Top = Extract<Scene, { kind: "goal" }>["top"];

function MostStars({ top }: { top: NonNullable<Top> }): ReactNode {
  return (
    <ol aria-label="Most stars" className="grid w-full gap-1.5">
      {top.map(({ name, avatar, stars }) => (
        <li key={name} className="flex min-w-0 items-center gap-2 rounded-xl bg-deep/70 px-2 py-1">
          <Picture id={avatar} className="size-7 shrink-0 rounded-full bg-chalk p-0.5" />
          <bdi className="flex-1 truncate text-left font-display text-xl font-medium">{name}</bdi>
          <StarCount stars={stars} className="text-xl" />
        </li>
      ))}
    </ol>
  );
}

/** Every star, from any game, helps to turn the tiles that hide an animal. */
export function ClassGoal({ sessionId, goal, top = null }: GoalProps & { top?: Top }): ReactNode {
  const cheering = useJustFinished(goal.pictures);
  const picture = goal.pictures - Number(cheering);
  const animal = animalOf(sessionId, picture);
  const listed = top !== null && top.length > 0;
  return (
    <div className="relative flex h-full items-center justify-center gap-6 px-4">
      <Mystery key={picture} animal={animal} turned={cheering ? goal.tiles : goal.tilesTurned} tiles={goal.tiles} />
      <div className={clsx("flex w-64 flex-col items-center text-center", listed ? "gap-2" : "gap-6")}>
        <h2 className={clsx("font-display font-semibold", listed ? "text-2xl" : "text-4xl")}>
          {cheering ? `It’s the ${animal}!` : "Who is hiding?"}
        </h2>
        <StarCount stars={goal.stars} className={listed ? "text-5xl" : "text-7xl"} />
        <p className={listed ? "text-base" : "text-xl"}>
          {cheering
            ? "You found it together."
            : goal.stars === 0
              ? "Every star that you win helps to turn a tile."
              : `${starWords(goal.starsToGo)} to go`}
        </p>
        {listed && <MostStars top={top} />}
      </div>
      {cheering && <Celebration pieces={80} />}
    </div>
  );
}

/** @public */
export { Ending } from "./Ending";
/** @public */
export { Parade, StarCount } from "./Winnings";
