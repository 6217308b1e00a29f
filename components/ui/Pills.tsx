"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { LinkLabel } from "./LinkLabel";

interface PillsProps {
  label: string;
  links: { href: string; label: string; current: boolean }[];
  /** Back then leaves the page, and does not go through the views that were tried. */
  replace?: boolean;
}

/** A choice between views, each of which has an address.  */
export function Pills({ label, links, replace = false }: PillsProps): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1 sm:gap-1.5 print:hidden">
      {links.map((link) => (
        <Link
          key={link.label}
          href={link.href}
          prefetch={false}
          scroll={false}
          replace={replace}
          aria-current={link.current ? "page" : undefined}
          className="flex min-h-9 items-center rounded-full border border-line bg-white px-2.25 sm:px-3.5 text-[0.8125rem] sm:text-sm font-medium text-muted hover:border-ink/40 hover:text-ink aria-[current]:border-yard aria-[current]:bg-yard aria-[current]:text-white pointer-coarse:min-h-11"
        >
          <LinkLabel>{link.label}</LinkLabel>
        </Link>
      ))}
    </nav>
  );
}
