"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import type { FormAction, FormState } from "@/components/ui/form-state";
import { FormDialog } from "@/components/ui/FormDialog";
import { Notice } from "@/components/ui/Notice";

/** Asks before a class is moved up a year, and then says how many pupils were. */
export function MoveUp({ classId, name, action }: { classId: string; name: string; action: FormAction }): ReactNode {
  const [open, setOpen] = useState(false);
  const [news, setNews] = useState<string>();
  async function send(data: FormData): Promise<FormState> {
    const answer = await action(data);
    if (answer.status === "done") setNews(answer.message);
    return answer;
  }
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Move up
      </Button>
      {news && (
        <Notice tone="success" className="w-full">
          {news}
        </Notice>
      )}
      {open && (
        <FormDialog
          title={`Move ${name} up a year?`}
          submit="Move up a year"
          action={send}
          onClose={() => setOpen(false)}
        >
          <input type="hidden" name="classId" value={classId} />
          <p className="text-sm leading-relaxed text-muted">
            Each pupil’s year group will go up by one. To undo it, set their year groups on the Pupils tab.
          </p>
          <Field label="Next year’s name" name="name" defaultValue={name} required />
        </FormDialog>
      )}
    </>
  );
}
