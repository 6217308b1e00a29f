"use client";

import { CircleCheck } from "lucide-react";
import { useId, type ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { FieldError } from "@/components/ui/Field";
import { useFieldError } from "@/components/ui/Form";
import type { GameId } from "@/lib/games/list";
import { GameEmblem } from "./GameEmblem";

interface GameTilesProps {
  games: GameId[];
  value: GameId;
  onChange: (game: GameId) => void;
}

/** Radio buttons named "game", each with its game's emblem. */
export function GameTiles({ games, value, onChange }: GameTilesProps): ReactNode {
  const id = useId();
  const error = useFieldError("game");
  return (
    <fieldset className="@container min-w-0">
      <legend className="mb-1.5 text-sm font-medium">Game</legend>
      <div className={`grid gap-2 ${games.length === 3 ? "@2xl:grid-cols-3" : "@lg:grid-cols-2"}`}>
        {games.map((game) => (
          <div
            key={game}
            className="relative flex items-center gap-3 rounded-xl border border-ink/20 bg-white p-1.5 pr-3 transition-colors hover:border-ink/40 has-checked:border-yard has-checked:bg-yard/5 has-checked:ring-1 has-checked:ring-yard"
          >
            <GameEmblem game={game} className="size-15" />
            <div className="min-w-0 flex-1">
              <p id={`${id}-${game}`} className="font-display text-lg leading-tight font-semibold">
                {GAME_CARDS[game].name}
              </p>
              <p id={`${id}-${game}-more`} className="mt-0.5 text-[0.8125rem] leading-snug text-muted">
                {GAME_CARDS[game].blurb}
              </p>
            </div>
            {game === value && (
              <CircleCheck aria-hidden className="absolute -top-2 -left-2 size-6 fill-yard text-white" />
            )}
            <input
              type="radio"
              name="game"
              value={game}
              checked={game === value}
              onChange={() => onChange(game)}
              aria-labelledby={`${id}-${game}`}
              aria-describedby={`${id}-${game}-more`}
              className="absolute inset-0 z-10 size-full cursor-pointer appearance-none rounded-xl"
            />
          </div>
        ))}
      </div>
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}

/** @public */
export { GameEmblem } from "./GameEmblem";
