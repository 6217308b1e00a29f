"use client";

import { useKeepFresh } from "@/components/ui/KeepFresh";

/** @public */
export function FreshOnReturn({ stamp }: { stamp: string }): null {
  useKeepFresh(stamp, false);
  return null;
}
