import { Play, Shuffle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { usual } from "@/components/lesson/controls/usual-actions";
import { Field } from "@/components/ui/Field";
import { Form, FormMessage } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Hidden } from "@/components/ui/Hidden";
import { Panel } from "@/components/ui/Panel";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { MOST_CARDS } from "@/lib/maths/card-limits";
import type { Appraisal } from "@/lib/server/challenges/deal";
import type { ChallengeActions, DealAnswer } from "./actions";
import { DealCards } from "./DealCards";
import { appraisalWords, GRADE_NAMES } from "./words";

interface DealPickerProps {
  classId: string;
  title: string;
  first: Appraisal;
  actions?: ChallengeActions;
  onGiven?: () => void;
}

export function DealPicker({ classId, title, first, actions = usual, onGiven }: DealPickerProps): ReactNode {
  const { suggestDeal, checkDeal, giveDeal } = actions;
  const [deal, setDeal] = useState(first);
  // Until typed cards have been checked, the deal on show is not the one that the teacher means.
  const [unchecked, setUnchecked] = useState(false);
  const showing =
    (look: (data: FormData) => Promise<DealAnswer>): FormAction =>
    async (data) => {
      const answer = await look(data);
      if (answer.deal) {
        setDeal(answer.deal);
        setUnchecked(false);
      }
      return answer;
    };
  return (
    <Panel title={title} description="Everyone gets the same cards and the same target. It is not a race.">
      <div className="grid gap-5">
        <Form action={showing(suggestDeal)} className="grid gap-2">
          <fieldset className="min-w-0">
            <legend className="mb-1.5 text-sm font-medium">Deal at random. Press again for another.</legend>
            <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
              {Object.entries(GRADE_NAMES).map(([grade, name]) => (
                <SubmitButton key={grade} tone="plain" name="grade" value={grade} className="px-2! [&>svg+svg]:hidden">
                  <Shuffle aria-hidden />
                  {name}
                </SubmitButton>
              ))}
            </div>
          </fieldset>
          <FormMessage />
        </Form>
        <Form action={giveDeal} onDone={onGiven} className="grid gap-3">
          <DealCards {...deal} className="rounded-2xl yard p-3 text-[0.7rem] sm:p-5 sm:text-sm" />
          <Hidden classId={classId} cards={deal.cards.join(" ")} target={String(deal.target)} />
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p role="status" className="min-w-0 flex-1 basis-64 text-sm">
              {unchecked ? "Press “Can it be made?” to use your own cards, or deal at random." : appraisalWords(deal)}
            </p>
            <SubmitButton disabled={unchecked || !deal.made} className="max-sm:w-full">
              <Play aria-hidden />
              Give it to the class
            </SubmitButton>
          </div>
          <FormMessage />
        </Form>
        <Form
          action={showing(checkDeal)}
          onChange={() => setUnchecked(true)}
          className="grid gap-3 border-t border-line pt-4"
        >
          <div className="grid grid-cols-[1fr_6rem] items-start gap-3 sm:grid-cols-[1fr_8rem_auto]">
            <Field
              label="Or your own cards"
              name="cards"
              help={`Up to ${MOST_CARDS}, such as 7 20 10 100 20`}
              autoComplete="off"
              maxLength={100}
            />
            <Field label="Target" name="target" inputMode="numeric" autoComplete="off" maxLength={10} />
            <SubmitButton tone="plain" className="max-sm:col-span-2 sm:mt-6.5">
              Can it be made?
            </SubmitButton>
          </div>
          <FormMessage />
        </Form>
      </div>
    </Panel>
  );
}

/** @public */
export type { DealAnswer } from "./actions";
