"use client";

import { clsx } from "clsx";
import { useLinkStatus } from "next/link";
import type { ReactNode } from "react";

/** Inside a `Link`: it pulses from the press until the page arrives. */
export function LinkLabel({ children }: { children: string }): ReactNode {
  return <span className={clsx(useLinkStatus().pending && "opacity-60 motion-safe:animate-pulse")}>{children}</span>;
}
