import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { FormMessage } from "./Form";
import { SubmitButton } from "./SubmitButton";

interface FormEndProps {
  submit: string;
  danger?: boolean;
  /** For a question that takes the place of the button that was pressed. */
  focusCancel?: boolean;
  /** For a form that is taller than its dialog: the foot stays in sight. */
  pinned?: boolean;
  onCancel: () => void;
  /** A second way to send the form. */
  children?: ReactNode;
}

/** The foot of a dialog's form: how it went, and the ways out. */
export function FormEnd(props: FormEndProps): ReactNode {
  const { submit, danger = false, focusCancel = false, pinned = false, onCancel, children } = props;
  return (
    <div className={clsx("space-y-4", pinned && "sticky -bottom-5 border-t border-line bg-white py-3 sm:-bottom-6")}>
      <FormMessage />
      <div className="flex flex-wrap gap-2">
        <SubmitButton tone={danger ? "danger" : "primary"}>{submit}</SubmitButton>
        {children}
        <Button tone="quiet" autoFocus={focusCancel} onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
