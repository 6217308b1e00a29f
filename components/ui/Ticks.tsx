"use client";

import type { ComponentProps, ReactNode } from "react";
import { FieldError } from "./Field";
import { useFieldError } from "./Form";

export function Tick({ children, ...input }: ComponentProps<"input">): ReactNode {
  return (
    <label className="flex min-h-11 max-w-full cursor-pointer items-center gap-2 rounded-xl border border-ink/20 bg-white px-3 py-1.5 text-sm hover:border-ink/40 has-checked:border-yard has-checked:bg-yard/5">
      <input {...input} type="checkbox" className="size-4 shrink-0 accent-yard" />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </label>
  );
}

interface TicksProps {
  legend: string;
  /** The field whose refusal is shown here. */
  field?: string;
  help?: ReactNode;
  /** Three to a row, for short labels that read in order. */
  columns?: boolean;
  children: ReactNode;
}

/** Checkboxes as chips, as many to a row as fit. */
export function Ticks({ legend, field, help, columns, children }: TicksProps): ReactNode {
  const error = useFieldError(field);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{legend}</legend>
      <div className={columns ? "grid grid-cols-3 gap-1.5 *:gap-1.5 *:px-2" : "flex flex-wrap gap-1.5"}>{children}</div>
      {error && <FieldError>{error}</FieldError>}
      {help && <p className="mt-1.5 text-sm text-muted">{help}</p>}
    </fieldset>
  );
}
