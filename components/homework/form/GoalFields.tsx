"use client";

import type { ReactNode } from "react";
import type { GameId } from "@/lib/games/list";
import type { Task } from "@/lib/homework/task";
import { homeworkOffers } from "./draft";
import { GoalInputs } from "./GoalInputs";

/**
 * `GoalInputs` that work out each game's goals, and so load every game's rules.
 * @public
 */
export function GoalFields({ game, task }: { game: GameId; task: Task }): ReactNode {
  return <GoalInputs game={game} task={task} offers={homeworkOffers()} />;
}
