import type { ReactNode } from "react";
import { Dialog } from "./Dialog";
import { Form } from "./Form";
import type { FormAction } from "./form-state";
import { FormEnd } from "./FormEnd";

interface FormDialogProps {
  title: string;
  wide?: boolean;
  submit?: string;
  danger?: boolean;
  action: FormAction;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that is one form. It closes when the form is done, and stays open to show a refusal. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, wide, submit = "Save", danger, action, onClose, children } = props;
  return (
    <Dialog {...{ title, wide, onClose }}>
      <Form action={action} onDone={onClose} className="space-y-4">
        {children}
        <FormEnd submit={submit} danger={danger} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
