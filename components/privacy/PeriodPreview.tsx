import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { Form, FormMessage } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Notice } from "@/components/ui/Notice";
import { SubmitButton } from "@/components/ui/SubmitButton";
import type { Overdue } from "@/lib/server/privacy/retention";
import { dateInWords, periodName } from "./words";

interface PeriodPreviewProps {
  /** Null, with nothing overdue, is no limit. */
  months: number | null;
  overdue: Overdue | null;
  save: FormAction;
}

function lossesOf({ answers, lessons, homework, notes, leavers }: Overdue): string[] {
  const counts: [number, string, string][] = [
    [answers, "answer, with its game and totals", "answers, with their games and totals"],
    [lessons, "lesson", "lessons"],
    [homework, "piece of homework", "pieces of homework"],
    [notes, "note to a family", "notes to families"],
    [
      leavers,
      "pupil who was removed or archived by then, wholly",
      "pupils who were removed or archived by then, wholly",
    ],
  ];
  return counts.flatMap(([count, one, many]) =>
    count > 0 ? `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}` : [],
  );
}

/** Says what a period would delete, and only then offers to save it. */
export function PeriodPreview({ months, overdue, save }: PeriodPreviewProps): ReactNode {
  const losses = overdue ? lossesOf(overdue) : [];
  return (
    <Form action={save} className="mt-4 space-y-4">
      <input type="hidden" name="months" value={months ?? ""} />
      {overdue === null && <Notice>Nothing more will be deleted because of its age.</Notice>}
      {overdue && losses.length === 0 && (
        <Notice>
          Nothing is from before {dateInWords(overdue.before)}, so nothing goes now. Records will be deleted as they
          reach that age.
        </Notice>
      )}
      {overdue && losses.length > 0 && (
        <Notice tone="warning" title={`This deletes for good, from before ${dateInWords(overdue.before)}:`}>
          <ul className="my-1 list-disc pl-5">
            {losses.map((loss) => (
              <li key={loss}>{loss}</li>
            ))}
          </ul>
          It begins within the hour. Later records go as they reach that age.
        </Notice>
      )}
      <FormMessage />
      <div className="flex flex-wrap gap-2">
        <SubmitButton tone={losses.length > 0 ? "danger" : "primary"}>
          {months === null ? "Keep records with no limit" : `Keep records for ${periodName(months)}`}
        </SubmitButton>
        <ButtonLink href="/desk/school/privacy" tone="quiet">
          Cancel
        </ButtonLink>
      </div>
    </Form>
  );
}
