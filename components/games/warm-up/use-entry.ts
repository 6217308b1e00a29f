import type { ScreenProps } from "@/components/games/contract";
import { TAP } from "@/components/games/sounds";
import { say } from "@/components/yard/Announcer";
import { playTones } from "@/lib/client/sound";
import { useGameKeys } from "@/lib/client/use-game-keys";
import { useKeptState } from "@/lib/client/use-kept-state";
import type { Move } from "@/lib/games/warm-up/state";
import type { View } from "@/lib/games/warm-up/view";
import { useAnswering } from "./use-answering";
import { announcementFor, lineFor } from "./words";

const MOST_DIGITS = 3;

export interface Entry {
  digits: string;
  sending: boolean;
  type: (digit: string) => void;
  rubOut: () => void;
  check: () => void;
  askForHelp: () => void;
}

function useKeyboard(entry: Entry, view: View): void {
  const commands: Partial<Record<string, () => void>> = {
    enter: entry.check,
    backspace: entry.rubOut,
    h: entry.askForHelp,
    r: () => say(announcementFor(view, lineFor(view, false))),
  };
  useGameKeys((key) => (/^\d$/.test(key) ? () => entry.type(key) : commands[key]));
}

/** The answer being entered, by keypad or keyboard. It belongs to one try, and outlives a refresh. */
export function useEntry(props: ScreenProps<View, Move>): Entry {
  const { matchId, view } = props;
  const { open, sending, send, askForHelp } = useAnswering(props);
  const [kept, keep] = useKeptState(`warm-up:${matchId}`, { turn: "", digits: "" });
  const turn = [view.finished, view.slip !== null, view.shown].join();
  const digits = kept.turn === turn ? kept.digits : "";

  function write(next: string): void {
    if (!open || next.length > MOST_DIGITS) return;
    playTones(TAP);
    keep({ turn, digits: next });
  }

  async function check(): Promise<void> {
    if ((await send({ type: "answer", answer: Number(digits) })) === "answerShown") keep({ turn, digits: "" });
  }

  const entry: Entry = {
    digits,
    sending,
    type: (digit) => write(digits === "0" ? digit : digits + digit),
    rubOut: () => write(digits.slice(0, -1)),
    check: () => void (digits !== "" && check()),
    askForHelp,
  };
  useKeyboard(entry, view);
  return entry;
}
