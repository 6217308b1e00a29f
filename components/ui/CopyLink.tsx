"use client";

import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { Field } from "./Field";
import { useCopy } from "./use-copy";

interface CopyLinkProps {
  label: string;
  link: string;
  help?: string;
  /** Buttons that stand beside the one that copies. */
  children?: ReactNode;
}

export function CopyLink({ label, link, help, children }: CopyLinkProps): ReactNode {
  const { field, copied, copy } = useCopy();
  const error = copied === false ? "This browser will not copy for you. Select the link and copy it." : undefined;
  return (
    <div className="space-y-4">
      <Field ref={field} readOnly value={link} {...{ label, help, error }} />
      <div className="flex flex-wrap gap-2">
        <Button autoFocus tone="primary" aria-live="polite" onClick={copy}>
          {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
          {copied ? "Copied" : "Copy the link"}
        </Button>
        {children}
      </div>
    </div>
  );
}
