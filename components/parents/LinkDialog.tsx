"use client";

import { Link2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { CopyLink } from "@/components/ui/CopyLink";
import { Dialog } from "@/components/ui/Dialog";
import { Form } from "@/components/ui/Form";
import type { FormState } from "@/components/ui/form-state";
import { FormEnd } from "@/components/ui/FormEnd";
import type { Child } from "@/lib/server/parents/family";

export interface LinkActions {
  renew: (child: Child) => Promise<FormState>;
  withdraw: (child: Child) => Promise<FormState>;
}

interface LinkDialogProps {
  child: Child;
  name: string;
  /** Null once withdrawn. */
  link: string | null;
  letter: string;
  actions: LinkActions;
}

export function LinkDialog({ child, name, link, letter, actions }: LinkDialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [asking, setAsking] = useState<keyof LinkActions | null>(null);
  const back = (): void => setAsking(null);
  function close(): void {
    back();
    setOpen(false);
  }
  const question = asking && (
    <Form action={() => actions[asking](child)} onDone={back} className="space-y-4">
      <p className="text-sm leading-relaxed">
        {link
          ? "The present link and its letter will stop working at once, and so will any weekly emails."
          : "The old link will stay withdrawn."}{" "}
        {asking === "renew" ? "The family will need the new letter." : "You can make a new link later."}
      </p>
      <FormEnd
        submit={asking === "renew" ? "Make the new link" : "Withdraw the link"}
        danger={link !== null}
        focusCancel
        onCancel={back}
      />
    </Form>
  );
  return (
    <>
      <Button size="small" aria-haspopup="dialog" aria-label={`Link for ${name}`} onClick={() => setOpen(true)}>
        <Link2 aria-hidden />
        Link
      </Button>
      {open && (
        <Dialog title={`Link for ${name}`} onClose={close}>
          {question ?? (
            <div className="space-y-5">
              {link ? (
                <CopyLink key={link} label="Private link" link={link}>
                  <ButtonLink href={letter}>Print the letter</ButtonLink>
                </CopyLink>
              ) : (
                <p className="text-sm">This link has been withdrawn.</p>
              )}
              <div className="flex flex-wrap gap-2 border-t border-line pt-5">
                <Button onClick={() => setAsking("renew")}>Make a new link</Button>
                {link && <Button onClick={() => setAsking("withdraw")}>Withdraw</Button>}
              </div>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
