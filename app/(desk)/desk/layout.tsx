import { LogOut } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { NavLinks } from "@/components/desk/NavLinks";
import { Logo } from "@/components/ui/Logo";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { requireTeacher } from "@/lib/server/auth/current";
import { seesSchool } from "@/lib/server/reports/maths-leads";
import { leaveDesk } from "./actions";

// A layout is not run again on every request, so it guards nothing: each page and action checks for itself.
export default async function DeskLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const links = [
    { href: "/desk", label: "Today", exact: true },
    ...((await seesSchool(teacher)) ? [{ href: "/desk/overview", label: "Overview" }] : []),
    { href: "/desk/board", label: "No devices" },
    { href: "/desk/solver", label: "Solver" },
    ...(teacher.isAdmin ? [{ href: "/desk/school", label: "School" }] : []),
  ];
  return (
    <div className="desk min-h-dvh print:min-h-0 print:bg-white">
      <a
        href="#work"
        className="absolute -top-20 left-2 z-50 rounded-xl bg-white px-4 py-3 text-sm font-medium focus:top-2 print:hidden"
      >
        Skip to the page
      </a>
      <header className="border-b border-line bg-white print:hidden">
        <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-2 px-4 py-2 sm:gap-x-4 sm:px-6 lg:gap-x-6">
          <Link href="/desk" className="flex min-h-11 items-center text-xl text-yard">
            <Logo />
          </Link>
          <NavLinks
            label="Desk"
            look="pills"
            links={links}
            className="max-md:order-last max-md:-mx-2 max-md:w-[calc(100%+1rem)] "
          />
          <form action={leaveDesk} className="-mr-3 ml-auto flex items-center sm:gap-2">
            <span className="max-w-40 truncate text-sm text-muted max-lg:hidden">{teacher.name}</span>
            <NavLinks label="You" look="pills" links={[{ href: "/desk/account", label: "Account" }]} />
            <SubmitButton tone="quiet" className="max-sm:px-3 max-sm:text-[0.8125rem]">
              <LogOut aria-hidden className="max-lg:hidden" />
              Sign out
            </SubmitButton>
          </form>
        </div>
      </header>
      <main
        id="work"
        className="mx-auto max-w-6xl px-4 pt-6 pb-16 wrap-break-word sm:px-6 sm:pt-8 print:max-w-none print:p-0"
      >
        {children}
      </main>
    </div>
  );
}
