import type { ReactNode } from "react";
import type { WayToPlay } from "@/components/games/contract";
import { GAME_CARDS } from "@/components/games/list";
import type { FormAction } from "@/components/ui/form-state";
import { Hand } from "@/components/voice/Hand";
import { ActionButton } from "@/components/yard/YardForm";
import type { GameId } from "@/lib/games/list";
import { EARLY_GAME, WARM_UP } from "@/lib/games/roles";
import type { Classmate } from "@/lib/server/free-play/classmates";
import { AskFriend } from "./AskFriend";
import { tileLook, TileFace } from "./TileFace";

/** The other games that have an early form, the simplest first. */
const EARLY_FORMS = (Object.keys(GAME_CARDS) as GameId[])
  .filter((game) => GAME_CARDS[game].earlyForm && game !== EARLY_GAME && game !== WARM_UP)
  .reverse();

interface EarlyShelfProps {
  canAsk: boolean;
  /** Null for someone who invites by a link. */
  classmates: Classmate[] | null;
  /** Null when it is not known. */
  played: string[] | null;
  /** The hand points at the first game, unless the page has something that comes before it. */
  pointed: boolean;
  start: FormAction;
  overMenu: ReactNode;
}

/** The games that need no reading. Each starts at one tap, and has one other choice: a friend. */
export function EarlyShelf({ canAsk, classmates, played, pointed, start, overMenu }: EarlyShelfProps): ReactNode {
  function tile(game: GameId): ReactNode {
    const { name, blurb, Emblem, ways } = GAME_CARDS[game];
    const isOwn = game === EARLY_GAME;
    const isNew = played && !played.includes(game);
    const size = isOwn ? "hero" : "large";
    const has = (wanted: WayToPlay["company"]): boolean => ways.some(({ company }) => company === wanted);
    const asks = canAsk && (isOwn || has("friend"));
    const company = has("bot") ? "bot" : isNew ? "firstGame" : "solo";
    return (
      <div key={game} className="relative">
        <ActionButton
          action={start}
          fields={{ game, level: "early", company }}
          className={tileLook(size, !isOwn && asks && "max-sm:pr-20")}
          formClassName="h-full"
        >
          <TileFace {...{ name, size, isNew }} blurb={isOwn ? blurb : ""} emblem={<Emblem />} />
          {isOwn && pointed && <Hand className="right-4! bottom-1! sm:bottom-[22%]!" />}
        </ActionButton>
        {asks && <AskFriend {...{ game, name, classmates, start, overMenu }} />}
      </div>
    );
  }
  return (
    <section aria-label="Games" className="space-y-5">
      {tile(EARLY_GAME)}
      <div className="grid gap-x-4 gap-y-5 sm:grid-cols-2">{EARLY_FORMS.map(tile)}</div>
    </section>
  );
}
