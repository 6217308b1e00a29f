import type { ReactNode } from "react";
import { Button } from "./Button";
import { FormMessage } from "./Form";
import { SubmitButton } from "./SubmitButton";

interface FormEndProps {
  submit: string;
  danger?: boolean;
  /** For a question that takes the place of the button that was pressed. */
  focusCancel?: boolean;
  onCancel: () => void;
  /** A second way to send the form. */
  children?: ReactNode;
}

/** The foot of a dialog's form: how it went, and the ways out. */
export function FormEnd({ submit, danger = false, focusCancel = false, onCancel, children }: FormEndProps): ReactNode {
  return (
    <>
      <FormMessage />
      <div className="flex flex-wrap gap-2">
        <SubmitButton tone={danger ? "danger" : "primary"}>{submit}</SubmitButton>
        {children}
        <Button tone="quiet" autoFocus={focusCancel} onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </>
  );
}
