"use client";

import { unstable_rethrow } from "next/navigation";
import { createContext, startTransition, useActionState, useContext, useEffect, useRef } from "react";
import type { ComponentProps, ReactNode } from "react";
import { failureWords } from "./failure-words";
import type { FormAction, FormState } from "./form-state";
import { Notice } from "./Notice";

const IDLE: FormState = { status: "idle" };

const Answer = createContext<FormState>(IDLE);

interface FormProps extends Omit<ComponentProps<"form">, "action" | "onSubmit" | "ref"> {
  action: FormAction;
  onDone?: (message: string | undefined) => void;
}

/** A form that keeps what was typed when it is refused, and takes the focus to the field at fault. */
export function Form({ action, onDone, children, ...props }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [answer, send, pending] = useActionState(async (_last: FormState, data: FormData): Promise<FormState> => {
    try {
      const next = await action(data);
      if (next.status === "done") onDone?.(next.message);
      return next;
    } catch (error) {
      unstable_rethrow(error);
      return { status: "refused", message: failureWords(error) };
    }
  }, IDLE);

  useEffect(() => {
    if (answer.status === "refused") form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [answer]);

  return (
    <form
      {...props}
      ref={form}
      action={send}
      onSubmit={(event) => {
        // React empties a form that it sends itself, whatever the answer.
        event.preventDefault();
        const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
        if (!pending) startTransition(() => send(data));
      }}
    >
      <Answer value={pending ? IDLE : answer}>{children}</Answer>
    </form>
  );
}

/** Where a form says how it went. Put it just above the button. */
export function FormMessage(): ReactNode {
  const answer = useContext(Answer);
  if (answer.status === "idle" || answer.message === undefined) return null;
  return <Notice tone={answer.status === "done" ? "success" : "error"}>{answer.message}</Notice>;
}

export function useAnswer(): FormState {
  return useContext(Answer);
}

export function useRefusal(): string | undefined {
  const answer = useContext(Answer);
  return answer.status === "refused" ? answer.message : undefined;
}

export function useFieldError(name: string | undefined): string | undefined {
  const answer = useContext(Answer);
  return answer.status === "refused" && name !== undefined ? answer.fields?.[name] : undefined;
}
