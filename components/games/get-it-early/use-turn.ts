import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { ScreenProps } from "@/components/games/contract";
import { DOUBLE_TAP_MS } from "@/components/games/double-tap";
import { TAP } from "@/components/games/sounds";
import { playTones } from "@/lib/client/sound";
import { useKeptState } from "@/lib/client/use-kept-state";
import { useSteady } from "@/lib/client/use-steady";
import type { Move } from "@/lib/games/get-it-early/state";
import type { View } from "@/lib/games/get-it-early/view";
import type { Operator } from "@/lib/maths/operators";
import { draftOn, emptyDraft, tapCard, tapSign, taskOf, type Draft, type Task } from "./draft";

/** After this many slips at one sum, or nudges, the hand points to "Help me". */
const STUCK_AFTER = 2;

export interface Turn {
  draft: Draft;
  task: Task;
  /** The move that the server has not yet answered. */
  sending: Move | null;
  offerHelp: boolean;
  /** The hand is on the task itself, and not on one of the tools. */
  pointing: boolean;
  sayYes: () => void;
  tapCard: (place: number) => void;
  tapSign: (operator: Operator) => void;
  answer: (answer: number) => void;
  undo: () => void;
  askForCard: () => void;
  askForHelp: () => void;
  again: () => void;
}

function seemsStuck({ help, nudges, steps }: View, draft: Draft, task: Task): boolean {
  if (task.to === "answer" && task.slips.length >= STUCK_AFTER) {
    return help === null || help.show === "cards" || help.show === "counting";
  }
  return help === null && nudges >= STUCK_AFTER && steps === 0 && draft.picked.length === 0;
}

/** Where the child has got to, and all that they can do. `onAct` is told each time that they do something. */
export function useTurn({ matchId, view, players, mine, play }: ScreenProps<View, Move>, onAct?: () => void): Turn {
  const [kept, keep] = useKeptState<Draft | null>(`early-draft:${matchId}`, null);
  const [sending, setSending] = useState<Move | null>(null);
  const lastSent = useRef({ move: "", at: 0 });
  const draft = draftOn(view, kept);
  const task = taskOf(view, draft);

  // G34: the others at the table count along. Nothing waits for this move.
  const sum = task.to === "answer" ? task.sum : null;
  const laid = JSON.stringify(sum);
  const showOthers = useEffectEvent(() => {
    if (view.own && view.phase === "making" && players.length > mine.length) void play(view.seat, { type: "lay", sum });
  });
  useEffect(() => showOthers(), [laid]);

  function change(next: Draft): void {
    if (sending) return;
    onAct?.();
    playTones(TAP);
    keep(next);
  }

  function send(move: Move): void {
    const sent = { move: JSON.stringify(move), at: performance.now() };
    if (sending || (sent.move === lastSent.current.move && sent.at - lastSent.current.at < DOUBLE_TAP_MS)) return;
    lastSent.current = sent;
    onAct?.();
    playTones(TAP);
    setSending(move);
    void play(view.own ? view.seat : view.next, move).finally(() => setSending(null));
  }

  function undo(): void {
    if (draft.picked.length > 0) change({ ...emptyDraft(view), saidYes: true });
    else if (view.steps === 0) change(emptyDraft(view));
    else {
      // Otherwise the sum just taken back would be laid out again.
      keep(null);
      send({ type: "undo" });
    }
  }

  // The track is drawn a frame behind the cards, and must not answer a sum that has just been put back.
  const answer = useSteady((answer: number) => sum && send({ type: "step", ...sum, answer }));

  const offerHelp = seemsStuck(view, draft, task);
  return {
    draft,
    task,
    sending,
    offerHelp,
    pointing: !offerHelp && view.help?.show !== "deck" && view.help?.show !== "undo",
    sayYes: () => change({ ...draft, saidYes: true }),
    tapCard: (place) => change(tapCard(view, draft, place)),
    tapSign: (operator) => change(tapSign(view, draft, operator)),
    answer,
    undo,
    askForCard: () => send({ type: "card" }),
    askForHelp: () => send({ type: "help" }),
    again: () => send({ type: "again" }),
  };
}
