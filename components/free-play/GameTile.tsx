"use client";

import { useMemo, type ComponentProps, type ReactNode } from "react";
import type { WayToPlay } from "@/components/games/contract";
import { ShelfTile } from "./ShelfTile";
import { twistsFor } from "./twists";

type GameTileProps = Omit<ComponentProps<typeof ShelfTile>, "ways"> & { ways: WayToPlay[] };

/**
 * A `ShelfTile` that looks up its own twists, and so loads every game's card.
 * @public
 */
export function GameTile({ ways, ...props }: GameTileProps): ReactNode {
  const { game } = props;
  // The chosen way is known by its identity.
  const withTwists = useMemo(() => ways.map((way) => ({ ...way, twists: twistsFor(game, way) })), [game, ways]);
  return <ShelfTile {...props} ways={withTwists} />;
}
