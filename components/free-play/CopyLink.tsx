"use client";

import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy } from "@/components/ui/use-copy";
import { YardButton } from "@/components/yard/YardButton";

export function CopyLink({ link }: { link: string }): ReactNode {
  const { field, copied, copy } = useCopy();
  const Icon = copied ? Check : Copy;
  return (
    <div className="flex w-full flex-wrap gap-2">
      <input
        ref={field}
        readOnly
        aria-label="Link for your friend"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
        className="h-12 min-w-0 flex-1 rounded-2xl bg-chalk px-3 text-sm text-ink select-text"
      />
      <YardButton tone="gold" aria-live="polite" onClick={copy} className="w-28">
        <Icon aria-hidden className="size-5 shrink-0" />
        {copied ? "Copied" : "Copy"}
      </YardButton>
      {copied === false && (
        <p role="alert" className="w-full text-sm">
          This browser will not copy for you. Press and hold the link, then choose Copy.
        </p>
      )}
    </div>
  );
}
