import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { ReachNotice } from "@/app/(desk)/desk/ReachNotice";
import { orNotFound } from "@/app/answers";
import { Letter } from "@/components/parents/Letter";
import { countOf } from "@/components/people/words";
import { BackLink } from "@/components/ui/BackLink";
import { EmptyState } from "@/components/ui/EmptyState";
import { PageHeader } from "@/components/ui/PageHeader";
import { PaperMargins } from "@/components/ui/PaperMargins";
import { PrintButton } from "@/components/ui/PrintButton";
import { requireTeacher } from "@/lib/server/auth/current";
import { pupilOrigin } from "@/lib/server/http/addresses";
import { mailIsSetUp } from "@/lib/server/mail/settings";
import { familyRoll } from "@/lib/server/parents/roll";

export const metadata: Metadata = { title: "Letters for families" };

interface Props {
  params: Promise<{ classId: string }>;
  searchParams: Promise<{ pupil?: string | string[] }>;
}

export default async function LettersPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const [{ classId }, { pupil }] = [await params, await searchParams];
  const { className, families } = await orNotFound(familyRoll(teacher, classId));
  const asked = families.filter(({ pupilId }) => pupil === undefined || pupil === pupilId);
  const linked = asked.filter(({ path }) => path !== null);
  const back = <BackLink href={`/desk/classes/${classId}/parents`}>All families</BackLink>;
  if (linked.length === 0)
    return (
      <EmptyState title="No letters to print" action={back}>
        Each pupil has a letter here, unless their link has been withdrawn.
      </EmptyState>
    );
  const shared = { nameOfClass: className, teacherName: teacher.name, offersMail: await mailIsSetUp() };
  const origin = pupilOrigin(await headers());
  const leftOut = asked.length > linked.length ? " Withdrawn links are left out." : "";
  return (
    <>
      <div className="print:hidden">
        {back}
        <PageHeader
          as="h2"
          title="Letters for families"
          description={`${countOf(linked.length, "letter")}. Each takes one page: print on one side only.${leftOut}`}
          actions={<PrintButton />}
        />
      </div>
      <ReachNotice about="links" />
      <PaperMargins />
      <div className="mx-auto max-w-3xl space-y-6 print:max-w-none print:space-y-0">
        {linked.map(({ pupilId, name, avatar, path }) => (
          <Letter key={pupilId} name={name} avatar={avatar} link={`${origin}${path}`} {...shared} />
        ))}
      </div>
    </>
  );
}
