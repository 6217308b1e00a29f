import { useRef, useState, type RefObject } from "react";

interface Copying {
  field: RefObject<HTMLInputElement | null>;
  /** Null until it has been tried. */
  copied: boolean | null;
  copy: () => void;
}

/** Copies a field's text, also on a classroom's plain http, where there is no navigator.clipboard. */
export function useCopy(): Copying {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  function copy(): void {
    field.current?.select();
    setCopied(document.execCommand("copy"));
  }
  return { field, copied, copy };
}
