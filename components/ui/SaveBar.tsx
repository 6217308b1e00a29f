"use client";

import { clsx } from "clsx";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { FormMessage, useAnswer } from "./Form";
import type { FormState } from "./form-state";
import { SubmitButton } from "./SubmitButton";

/** The foot of a page of settings. A switch looks as if it acted at once, so after a change this comes into sight. */
export function SaveBar(): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  const answer = useAnswer();
  const [changedSince, setChangedSince] = useState<FormState | null>(null);
  useEffect(() => {
    const form = bar.current?.closest("form");
    const note = (): void => setChangedSince(answer);
    form?.addEventListener("input", note);
    return () => form?.removeEventListener("input", note);
  }, [answer]);
  const unsaved = changedSince !== null && (changedSince === answer || answer.status !== "done");
  return (
    <div
      ref={bar}
      className={clsx("space-y-3", unsaved && "sticky bottom-3 rounded-2xl border border-yard bg-paper p-3 shadow-lg")}
    >
      {!(unsaved && answer.status === "done") && <FormMessage />}
      <div className="flex items-center gap-3">
        <SubmitButton>Save</SubmitButton>
        <p aria-live="polite" className="text-sm font-medium">
          {unsaved && "You have changes to save."}
        </p>
      </div>
    </div>
  );
}
