"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { useId, type ReactNode } from "react";
import { useModal } from "@/lib/client/use-modal";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back afterwards. */
export function Dialog({ title, wide = false, onClose, children }: DialogProps): ReactNode {
  const modal = useModal(onClose);
  const id = useId();
  return (
    <dialog
      {...modal}
      aria-labelledby={id}
      className={clsx(
        "m-auto max-h-[calc(100dvh-1.5rem)] w-[calc(100%-1.5rem)] scroll-pb-24 overscroll-contain rounded-2xl border border-line bg-white p-5 text-left text-base font-normal wrap-break-word whitespace-normal text-ink shadow-2xl backdrop:bg-deep/50 sm:p-6",
        wide ? "max-w-2xl" : "max-w-md",
      )}
    >
      <div className="mb-3 flex items-start justify-between gap-4">
        <h2 id={id} className="min-w-0 font-display text-xl font-semibold wrap-anywhere">
          {title}
        </h2>
        <button
          type="button"
          aria-label="Close"
          onClick={onClose}
          className="-m-2 grid size-11 shrink-0 place-items-center rounded-xl text-muted hover:bg-ink/5"
        >
          <X aria-hidden className="size-5" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
