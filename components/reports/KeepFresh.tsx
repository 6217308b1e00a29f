"use client";

import { useKeepFresh } from "@/components/ui/KeepFresh";

/** @public */
export function KeepFresh(): null {
  useKeepFresh(null, true);
  return null;
}
