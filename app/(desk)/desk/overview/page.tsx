import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { orNotFound } from "@/app/answers";
import { countOf } from "@/components/people/words";
import { yearName } from "@/components/people/year-words";
import { Answer } from "@/components/reports/Answer";
import { classLink, withQuery } from "@/components/reports/links";
import { RangeFilter } from "@/components/reports/RangeFilter";
import { schoolSentences } from "@/components/reports/school-words";
import { SchoolTables, type CohortRow } from "@/components/reports/SchoolTables";
import { Pills } from "@/components/ui/Pills";
import { requireTeacher } from "@/lib/server/auth/current";
import { schoolReport, type SchoolReport } from "@/lib/server/reports/school-report";

export const metadata: Metadata = { title: "The whole school" };

const PATH = "/desk/overview";
const VIEWS = { classes: "Classes", years: "Year groups" };

const addressSchema = z.object({ by: z.enum(["classes", "years"]).catch("classes") });

const nameOf = (yearGroup: number | null): string => (yearGroup === null ? "No year given" : yearName(yearGroup));

function rowsOf(report: SchoolReport, by: keyof typeof VIEWS): CohortRow[] {
  if (by === "years") {
    return report.years.map((year) => {
      const name = nameOf(year.yearGroup);
      return { ...year, id: name, name, note: countOf(year.pupils, "pupil"), href: null };
    });
  }
  return report.classes.map((each) => ({
    ...each,
    note: nameOf(each.yearGroup),
    href: each.own ? classLink({ ...report, classId: each.id }, "skills") : null,
  }));
}

export default async function OverviewPage({ searchParams }: { searchParams: Promise<unknown> }): Promise<ReactNode> {
  const report = await orNotFound(schoolReport(await requireTeacher(), await searchParams));
  const { by } = addressSchema.parse(await searchParams);
  const rows = rowsOf(report, by);
  const [first, ...more] = schoolSentences(rows);
  const links = Object.entries(VIEWS).map(([name, label]) => {
    return { label, href: withQuery(PATH, report, { by: name }), current: name === by };
  });
  return (
    <div className="space-y-4">
      <RangeFilter path={PATH} query={report} kept={{ by }}>
        <h1 className="font-display text-3xl font-semibold">How is the school doing?</h1>
      </RangeFilter>
      <Answer headline={rows.length === 0 ? "There are no classes yet." : first}>
        {more.length > 0 && <p>{more.join(" ")}</p>}
      </Answer>
      <Pills label="Side by side" links={links} />
      {rows.length > 0 && <SchoolTables kind={by === "years" ? "Year group" : "Class"} rows={rows} />}
    </div>
  );
}
