"use client";

import { CalendarPlus, FileCheck, Printer, UserMinus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { countOf } from "@/components/people/words";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { Form, FormMessage } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { FormEnd } from "@/components/ui/FormEnd";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { addDays } from "@/lib/learning/calendar";
import type { HomeworkDetail } from "@/lib/server/homework/lists";
import { whenWords } from "../words";

interface MarkBarProps {
  homework: HomeworkDetail;
  chosen: HomeworkDetail["pupils"];
  /** Is sent a "mark": paper, notPaper, excuse, notExcused, extend or notExtended. */
  mark: FormAction;
  onDone: () => void;
}

const USUAL_EXTENSION_DAYS = 3;

export function MarkBar({ homework: { id, classId, due, today }, chosen, mark, onDone }: MarkBarProps): ReactNode {
  const [extending, setExtending] = useState(false);
  const onPaper = chosen.every((pupil) => pupil.onPaper);
  const excused = chosen.every(({ status }) => status === "excused");
  const whom = (chosen.length === 1 && chosen[0]?.displayName) || countOf(chosen.length, "pupil");
  const query = chosen.map((pupil) => `pupil=${pupil.id}`).join("&");
  const hidden = (
    <>
      <input type="hidden" name="sessionId" value={id} />
      {chosen.map((pupil) => (
        <input key={pupil.id} type="hidden" name="pupilId" value={pupil.id} />
      ))}
    </>
  );
  return (
    <div className="sticky bottom-2 mt-2 rounded-2xl border border-ink/20 bg-white p-3 shadow-lg">
      <Form action={mark} onDone={onDone} aria-label="Chosen pupils" className="flex flex-wrap items-center gap-2">
        {hidden}
        <bdi className="mr-auto truncate px-1 text-sm font-medium max-sm:w-full">{whom}</bdi>
        <SubmitButton tone="plain" size="small" name="mark" value={onPaper ? "notPaper" : "paper"}>
          <FileCheck aria-hidden />
          {onPaper ? "Not done on paper" : "Done on paper"}
        </SubmitButton>
        <SubmitButton tone="plain" size="small" name="mark" value={excused ? "notExcused" : "excuse"}>
          <UserMinus aria-hidden />
          {excused ? "Stop excusing" : "Excuse"}
        </SubmitButton>
        <Button size="small" aria-haspopup="dialog" onClick={() => setExtending(true)}>
          <CalendarPlus aria-hidden />
          Give longer
        </Button>
        <ButtonLink size="small" prefetch={false} href={`/desk/classes/${classId}/homework/${id}/print?${query}`}>
          <Printer aria-hidden />
          Print sheets
        </ButtonLink>
        <FormMessage />
      </Form>
      {extending && (
        <Dialog title={`Give ${whom} longer`} onClose={() => setExtending(false)}>
          <Form action={mark} onDone={onDone} className="space-y-4">
            {hidden}
            <p className="text-sm text-muted">For the others it is due {whenWords(due, today)}.</p>
            <div className="grid grid-cols-2 gap-3">
              <Field
                label="Due"
                name="extendTo"
                type="date"
                required
                defaultValue={addDays(due.day > today ? due.day : today, USUAL_EXTENSION_DAYS)}
              />
              <Field label="Due time" name="time" type="time" required defaultValue={due.time} />
            </div>
            <FormEnd submit="Give longer" onCancel={() => setExtending(false)}>
              {chosen.some(({ extended }) => extended) && (
                <SubmitButton tone="plain" name="mark" value="notExtended">
                  Back to the class’s time
                </SubmitButton>
              )}
            </FormEnd>
            {/* Last, so that a pressed button’s own mark comes before it. */}
            <input type="hidden" name="mark" value="extend" />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
