"use client";

import { useMemo, type ReactNode } from "react";
import type { WayToPlay } from "@/components/games/contract";
import { twistsFor } from "./twists";
import { WayForm, type WayFormProps } from "./WayForm";

/** @public */
export interface WayChooserProps extends Omit<WayFormProps, "ways"> {
  ways: WayToPlay[];
}

/**
 * A `WayForm` that looks up its own twists, and so loads every game's card.
 * @public
 */
export function WayChooser({ ways, ...props }: WayChooserProps): ReactNode {
  const { game } = props;
  // The chosen way is known by its identity.
  const withTwists = useMemo(() => ways.map((way) => ({ ...way, twists: twistsFor(game, way) })), [game, ways]);
  return <WayForm {...props} ways={withTwists} />;
}

/** @public */
export { Classmates } from "./Classmates";
