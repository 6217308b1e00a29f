"use client";

import { useState, type ReactNode } from "react";
import { Button, type ButtonLook } from "./Button";
import type { FormState } from "./form-state";
import { FormDialog } from "./FormDialog";

interface ConfirmDialogProps extends ButtonLook {
  /** What the button that opens the dialog shows. */
  trigger: ReactNode;
  title: string;
  confirmLabel: string;
  danger?: boolean;
  action: (data: FormData) => Promise<FormState | void>;
  /** What will happen, and whether it can be undone. */
  children: ReactNode;
}

/** A button that asks before it acts. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { trigger, title, confirmLabel, danger = false, action, children, ...look } = props;
  const [open, setOpen] = useState(false);

  return (
    <>
      <Button {...look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {trigger}
      </Button>
      {open && (
        <FormDialog
          title={title}
          submit={confirmLabel}
          danger={danger}
          action={async (data) => (await action(data)) ?? { status: "done" }}
          onClose={() => setOpen(false)}
        >
          <div className="text-sm leading-relaxed text-muted">{children}</div>
        </FormDialog>
      )}
    </>
  );
}
