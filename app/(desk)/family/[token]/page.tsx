import Link from "next/link";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { MailOffer } from "@/components/parents/MailOffer";
import { MarkOpened } from "@/components/parents/MarkOpened";
import { ReportSheet } from "@/components/parents/ReportSheet";
import { Logo } from "@/components/ui/Logo";
import { PaperMargins } from "@/components/ui/PaperMargins";
import { PrintButton } from "@/components/ui/PrintButton";
import { mailIsSetUp } from "@/lib/server/mail/settings";
import { familyByLink } from "@/lib/server/parents/family";
import { reportOf } from "@/lib/server/parents/report";
import { askForWeeklyMail, reportOpened } from "../actions";

export default async function FamilyPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await params;
  const report = await reportOf(await orNotFound(familyByLink(token)));
  return (
    <div className="desk min-h-dvh print:min-h-0 print:bg-white">
      <main className="mx-auto max-w-3xl px-3 py-5 sm:px-6 sm:py-8 print:max-w-none print:p-0">
        <ReportSheet report={report} />
        <div className="mt-3 space-y-5 print:hidden">
          {(await mailIsSetUp()) && <MailOffer token={token} action={askForWeeklyMail} />}
          <div className="flex flex-wrap items-center justify-between gap-3 px-1 text-xl text-yard">
            <Logo />
            <PrintButton />
            <p className="w-full text-sm text-muted">
              This page keeps itself up to date. Anyone with its link can read it, so keep the link within the family.{" "}
              <Link href="/privacy" prefetch={false} className="font-medium text-yard underline">
                What is stored about your child
              </Link>
            </p>
          </div>
        </div>
      </main>
      <PaperMargins />
      <MarkOpened token={token} action={reportOpened} />
    </div>
  );
}
