import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "./Button";

/** The way up from a page, above its heading. It is named for the place that it leads to. */
export function BackLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <ButtonLink href={href} prefetch={false} tone="quiet" size="small" className="-mt-3 mb-1 -ml-3 print:hidden">
      <ArrowLeft aria-hidden />
      {children}
    </ButtonLink>
  );
}
