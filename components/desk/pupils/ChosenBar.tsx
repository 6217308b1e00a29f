import type { ReactNode } from "react";
import { LEVEL_NAMES } from "@/components/people/level-words";
import { countOf } from "@/components/people/words";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Form, FormMessage } from "@/components/ui/Form";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { LEVELS, type Level } from "@/lib/learning/levels";
import type { Send } from "./types";

const DIALOGS = { year: "Year group…", access: "Access…", stage: "Operations and cards…", move: "Another class…" };
export type ChosenDialog = keyof typeof DIALOGS;

interface ChosenBarProps {
  chosen: string[];
  cardsHref: string;
  send: Send;
  onDone: () => void;
  /** Some of the chosen are early learners. */
  hasEarly?: boolean;
  onOpen?: (dialog: ChosenDialog) => void;
  /** In place of `onOpen`, a handler for each dialog that is offered. */
  onYearGroup?: () => void;
  onAccess?: () => void;
  onStage?: (() => void) | undefined;
  onMove?: () => void;
}

/** What can be done for all the ticked pupils at once. It floats, so that ticking shifts no row. */
export function ChosenBar({ chosen, cardsHref, send, onDone, hasEarly, onOpen, ...each }: ChosenBarProps): ReactNode {
  const count = countOf(chosen.length, "pupil");
  const handlers = { year: each.onYearGroup, access: each.onAccess, stage: each.onStage, move: each.onMove };
  const dialogs = (Object.keys(DIALOGS) as ChosenDialog[]).filter((dialog) =>
    onOpen ? hasEarly || dialog !== "stage" : handlers[dialog],
  );
  return (
    <Form
      aria-label="Chosen pupils"
      action={(data) => send("setLevels", chosen, `${count} set to ${LEVEL_NAMES[data.get("level") as Level]}.`, data)}
      onDone={onDone}
      className="sticky bottom-3 mt-3 flex flex-wrap items-center gap-2 rounded-2xl border border-yard bg-paper p-3 shadow-lg"
    >
      <span className="px-1 text-sm font-medium max-sm:w-full">Set {count} to</span>
      {LEVELS.map((level) => (
        <SubmitButton key={level} size="small" name="level" value={level}>
          {LEVEL_NAMES[level]}
        </SubmitButton>
      ))}
      <div className="flex w-full flex-wrap gap-2">
        {dialogs.map((dialog) => (
          <Button
            key={dialog}
            size="small"
            aria-haspopup="dialog"
            onClick={onOpen ? () => onOpen(dialog) : handlers[dialog]}
          >
            {DIALOGS[dialog]}
          </Button>
        ))}
        <ButtonLink size="small" href={cardsHref} prefetch={false}>
          Print sign-in cards
        </ButtonLink>
      </div>
      <FormMessage />
    </Form>
  );
}
