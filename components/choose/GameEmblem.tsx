import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import type { GameId } from "@/lib/games/list";

export function GameEmblem({ game, className }: { game: GameId; className: string }): ReactNode {
  const { Emblem } = GAME_CARDS[game];
  return (
    <div aria-hidden className={`shrink-0 rounded-xl yard p-1.5 ${className}`}>
      <Emblem />
    </div>
  );
}
