import { useState } from "react";
import { TAP } from "@/components/games/sounds";
import { playTones } from "@/lib/client/sound";
import { useKeptState } from "@/lib/client/use-kept-state";
import type { Millis } from "@/lib/games/contract";
import type { Move } from "@/lib/games/get-it/moves";
import type { Action } from "@/lib/games/get-it/view-types";
import { BLANK_DRAFT, stillStanding, sumOf, type Draft, type Sum } from "./draft";
import { refusalWords } from "./refusal-words";
import { callerOf, nameOf, playerAt, type SeatProps } from "./table";
import { useBefore } from "./use-before";

const NOTICE_MS = 5_000;

let notices = 0;

/** G4: a player's private corner, and its line to the server. */
export interface Workspace {
  draft: Draft;
  sum: Sum | null;
  /** The moves that the server has yet to answer. */
  sending: Move[];
  /** Why the last press did nothing. */
  notice: string | null;
  /** New for each press, so that the same reason twice is said twice. */
  noticeId: number;
  edit: (draft: Draft) => void;
  moveCaret: (caret: number) => void;
  tell: (notice: string | null) => void;
  /** Whether the rules allow this now. If not, the player is told why. */
  allows: (action: Action) => boolean;
  /** Whether the move was taken. A second press while one of its kind is on its way does nothing. */
  send: (move: Move) => Promise<boolean>;
}

export function useWorkspace(table: SeatProps): Workspace {
  const { matchId, view, own, clock, play } = table;
  const [kept, keep] = useKeptState(`get-it:${matchId}:${own.seat}`, BLANK_DRAFT);
  const [sending, setSending] = useState<Move[]>([]);
  const [notice, setNotice] = useState<{ words: string; until: Millis; id: number } | null>(null);
  const noticeIsFresh = useBefore(clock, notice?.until ?? null);

  // A4: only a new round or the player's own win wipes what they have entered.
  const puzzle = `${view.round}:${playerAt(view, own.seat)?.wins.length}`;
  const draft = stillStanding(kept, puzzle, own.tiles);

  function tell(words: string | null): void {
    setNotice(words === null ? null : { words, until: clock.now() + NOTICE_MS, id: ++notices });
  }

  return {
    draft,
    sum: sumOf(draft, own.tiles),
    sending,
    notice: notice && noticeIsFresh ? notice.words : null,
    noticeId: notice?.id ?? 0,
    tell,
    edit(next) {
      playTones(TAP);
      tell(null);
      keep(next);
    },
    moveCaret(caret) {
      keep((latest) => ({ ...latest, caret }));
    },
    allows(action) {
      const answer = own.may[action];
      if (answer !== true) tell(refusalWords(answer, nameOf(table, callerOf(view) ?? -1)));
      return answer === true;
    },
    async send(move) {
      if (sending.some(({ type }) => type === move.type)) return false;
      tell(null);
      setSending((moves) => [...moves, move]);
      const refusal = await play(own.seat, move).finally(() =>
        setSending((moves) => moves.filter((each) => each !== move)),
      );
      if (refusal) tell(refusalWords(refusal.refused, nameOf(table, Number(refusal.detail))));
      return refusal === null;
    },
  };
}
