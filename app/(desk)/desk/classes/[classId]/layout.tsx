import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { ClassCode } from "@/components/desk/ClassCode";
import { NavLinks } from "@/components/desk/NavLinks";
import { requireTeacher } from "@/lib/server/auth/current";
import { classOf } from "@/lib/server/classes/access";

/** Beyond this, a name in large type would push the page off a phone. */
const LONG_NAME = 20;

interface Props {
  params: Promise<{ classId: string }>;
  children: ReactNode;
}

export default async function ClassLayout({ params, children }: Props): Promise<ReactNode> {
  const { id, name, code } = await orNotFound(classOf(await requireTeacher(), (await params).classId));
  const root = `/desk/classes/${id}`;
  const tabs = [
    { href: root, label: "Progress" },
    { href: `${root}/lesson`, label: "Lesson" },
    { href: `${root}/homework`, label: "Homework" },
    { href: `${root}/pupils`, label: "Pupils" },
    { href: `${root}/parents`, label: "Parents" },
    { href: `${root}/settings`, label: "Settings" },
  ];
  return (
    <>
      <div className="mb-6 print:hidden">
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
          <h1
            className={`min-w-0 grow font-display font-semibold wrap-anywhere sm:basis-0 ${name.length > LONG_NAME ? "text-lg sm:text-2xl" : "text-3xl"}`}
          >
            {name}
          </h1>
          <p className="flex items-baseline gap-2.5 rounded-xl border border-line bg-white px-3 py-1.5 text-sm text-muted">
            Class code <ClassCode code={code} className="text-lg" />
          </p>
        </div>
        <NavLinks label="Class" look="tabs" links={tabs} className="mt-3 border-b border-line" />
      </div>
      {children}
    </>
  );
}
