"use client";

import clsx from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { LinkLabel } from "@/components/ui/LinkLabel";

const LOOKS = {
  pills:
    "rounded-xl px-2 hover:bg-ink/5 aria-[current]:bg-yard/8 max-sm:grow max-sm:justify-center max-sm:px-1 max-sm:text-[0.8125rem] lg:px-3",
  tabs: "-mb-px border-b-3 border-transparent px-0.5 hover:border-line aria-[current]:border-yard max-sm:grow max-[24rem]:basis-1/4 max-sm:justify-center max-sm:text-[0.8125rem] sm:px-4",
};

interface NavLinksProps {
  label: string;
  look: keyof typeof LOOKS;
  /** An `exact` link stands for its own page alone, and not for those below it. */
  links: { href: string; label: string; exact?: boolean }[];
  className?: string;
}

/** The current link is the longest that the page's address starts with. */
export function NavLinks({ label, look, links, className }: NavLinksProps): ReactNode {
  const path = `${usePathname()}/`;
  const [current] = links
    .filter(({ href, exact }) => (exact ? path === `${href}/` : path.startsWith(`${href}/`)))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <nav aria-label={label} className={clsx("flex flex-wrap sm:gap-x-1", className)}>
      {links.map((link) => (
        <Link
          key={link.href}
          href={link.href}
          prefetch={false}
          aria-current={link === current ? "page" : undefined}
          className={clsx(
            "flex min-h-11 items-center text-sm font-medium text-muted transition-colors hover:text-ink aria-[current]:text-yard",
            LOOKS[look],
          )}
        >
          <LinkLabel>{link.label}</LinkLabel>
        </Link>
      ))}
    </nav>
  );
}
