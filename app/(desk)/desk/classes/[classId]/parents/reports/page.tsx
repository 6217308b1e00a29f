import { Download } from "lucide-react";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { ReportSheet } from "@/components/parents/ReportSheet";
import { TermPicker } from "@/components/parents/TermPicker";
import { countOf } from "@/components/people/words";
import { FAULTS } from "@/components/reports/query-words";
import { BackLink } from "@/components/ui/BackLink";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { PageHeader } from "@/components/ui/PageHeader";
import { PaperMargins } from "@/components/ui/PaperMargins";
import { PrintButton } from "@/components/ui/PrintButton";
import { requireTeacher } from "@/lib/server/auth/current";
import { beyondPdf } from "@/lib/server/parents/pdf";
import { reportsFor } from "@/lib/server/parents/report";
import { NoPupils } from "../NoPupils";
import { askedFor } from "./asked";

export const metadata: Metadata = { title: "Reports for families" };

interface Props {
  params: Promise<{ classId: string }>;
  searchParams: Promise<unknown>;
}

export default async function ReportsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { classId } = await params;
  const { pupilId, range, fault, today } = await orNotFound(askedFor(teacher, classId, await searchParams));
  const reports = await reportsFor(teacher, { classId, pupilId }, range);
  const one = pupilId === undefined ? undefined : (reports[0] ?? notFound());
  if (reports.length === 0) return <NoPupils classId={classId} />;
  const root = `/desk/classes/${classId}/parents`;
  const missing = one ? beyondPdf(one) : [];
  return (
    <>
      <div className="print:hidden">
        <BackLink href={root}>All families</BackLink>
        <PageHeader
          as="h2"
          title={one ? "Preview" : "Reports for families"}
          description={
            one
              ? "The family’s link shows the last 12 weeks. Looking here does not count as opening it."
              : `${countOf(reports.length, "report")}. Each takes one page of A4 or Letter: print on one side only.`
          }
          actions={
            <>
              {one && missing.length === 0 && (
                <form action={`${root}/reports/pdf`}>
                  {Object.entries({ pupil: one.pupilId, ...range }).map(([name, value]) => (
                    <input key={name} type="hidden" name={name} value={value} />
                  ))}
                  <Button type="submit">
                    <Download aria-hidden />
                    Save as PDF
                  </Button>
                </form>
              )}
              <PrintButton />
            </>
          }
        />
        {missing.length > 0 && (
          <Notice title="For a PDF of this report, press Print and choose “Save as PDF”" className="mb-4">
            Numberyard’s own PDFs cannot show <bdi>{missing.slice(0, 6).join(" ")}</bdi>, but your browser’s can.
          </Notice>
        )}
        {fault && fault !== "game" && (
          <Notice tone="warning" className="mb-4">
            {FAULTS[fault]} These are the last 12 weeks instead.
          </Notice>
        )}
        <TermPicker range={range} today={today} pupilId={pupilId} />
      </div>
      <PaperMargins />
      <div className="mx-auto max-w-3xl space-y-14 print:max-w-none print:space-y-0 [&>*:not(:last-child)]:break-after-page">
        {reports.map((report) => (
          <ReportSheet key={report.pupilId} report={report} onDesk />
        ))}
      </div>
    </>
  );
}
