"use client";

import { useState, type ReactNode } from "react";
import { Button, type ButtonLook } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Form } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { FormEnd } from "@/components/ui/FormEnd";
import { PassOnLink, type LinkTerms } from "./PassOnLink";

interface LinkMakerProps extends ButtonLook {
  trigger: ReactNode;
  title: string;
  submit: string;
  /** Answers the link as its message. */
  action: FormAction;
  terms: LinkTerms;
  children: ReactNode;
}

/** A button whose dialog asks first, and then shows the link that was made. */
export function LinkMaker({ trigger, title, submit, action, terms, children, ...look }: LinkMakerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [link, setLink] = useState<string>();
  const close = (): void => setOpen(false);
  function begin(): void {
    setLink(undefined);
    setOpen(true);
  }
  return (
    <>
      <Button {...look} aria-haspopup="dialog" onClick={begin}>
        {trigger}
      </Button>
      {open && (
        <Dialog title={link ? "Pass this link on" : title} onClose={close}>
          {link ? (
            <PassOnLink link={link} terms={terms} onDone={close} />
          ) : (
            <Form action={action} onDone={setLink} className="space-y-4">
              {children}
              <FormEnd submit={submit} onCancel={close} />
            </Form>
          )}
        </Dialog>
      )}
    </>
  );
}
