"use client";

import type { ComponentProps, ReactNode } from "react";
import type { Offer } from "@/components/choose/choices";
import { goalsOf } from "./draft";
import { TaskForm } from "./TaskForm";

type HomeworkFormProps = Omit<ComponentProps<typeof TaskForm>, "offers"> & { offers: Offer[] };

/**
 * A `TaskForm` that works out each game's goals, and so loads every game's rules.
 * @public
 */
export function HomeworkForm({ offers, ...props }: HomeworkFormProps): ReactNode {
  return <TaskForm {...props} offers={offers.map((offer) => ({ ...offer, goals: goalsOf(offer.game) }))} />;
}
