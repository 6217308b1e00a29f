import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import type { FormAction } from "@/components/ui/form-state";
import type { GameId } from "@/lib/games/list";
import type { Level } from "@/lib/learning/levels";
import type { Classmate } from "@/lib/server/free-play/classmates";
import { EarlyShelf } from "./EarlyShelf";
import { ShelfTile } from "./ShelfTile";
import { twistsFor } from "./twists";

interface GameShelfProps {
  level: Level;
  /** Whether a friend can be asked. */
  invitations: boolean;
  /** Null for someone who invites by a link. */
  classmates: Classmate[] | null;
  /** Null when it is not known. */
  played: string[] | null;
  /** Something above the shelf is the thing to do first. */
  second?: boolean;
  start: FormAction;
  /** Shown within any open menu. */
  overMenu?: ReactNode;
}

/** Every game. An early learner has a shelf of their own. */
export function GameShelf(props: GameShelfProps): ReactNode {
  const { level, invitations, classmates, played, second = false, start, overMenu } = props;
  const canAsk = invitations && classmates?.length !== 0;
  if (level === "early") return <EarlyShelf {...{ canAsk, classmates, played, start, overMenu }} pointed={!second} />;
  const tile = (game: GameId, size: "large" | "small"): ReactNode => {
    const { name, blurb, Emblem, ways } = GAME_CARDS[game];
    return (
      <ShelfTile
        key={game}
        {...{ game, name, blurb, size, level, classmates, start, overMenu }}
        emblem={<Emblem />}
        ways={ways
          .filter(({ company }) => canAsk || company !== "friend")
          .map((way) => ({ ...way, twists: twistsFor(game, way) }))}
        isNew={played && !played.includes(game)}
      />
    );
  };
  const games = Object.keys(GAME_CARDS) as GameId[];
  const withOthers = games.filter((game) => GAME_CARDS[game].ways.length > 1);
  const alone = games.filter((game) => GAME_CARDS[game].ways.length === 1);
  return (
    <section aria-label="Games" className="space-y-5">
      <div className="grid gap-x-4 gap-y-5 sm:grid-cols-3">{withOthers.map((game) => tile(game, "large"))}</div>
      <div className="grid gap-x-4 gap-y-5 sm:auto-cols-fr sm:grid-flow-col">
        {[...alone].reverse().map((game) => tile(game, "small"))}
      </div>
    </section>
  );
}
