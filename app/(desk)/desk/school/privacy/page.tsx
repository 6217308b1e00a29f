import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { PeriodPreview } from "@/components/privacy/PeriodPreview";
import { periodName } from "@/components/privacy/words";
import { BackLink } from "@/components/ui/BackLink";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Select } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { PageHeader } from "@/components/ui/PageHeader";
import { Panel } from "@/components/ui/Panel";
import { requireTeacher } from "@/lib/server/auth/current";
import { monthsKept, overdueUnder, PERIODS, periodSchema } from "@/lib/server/privacy/retention";
import { savePeriod } from "./actions";

export const metadata: Metadata = { title: "Privacy" };

interface Props {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export default async function SchoolPrivacyPage({ searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  if (!teacher.isAdmin) notFound();
  const [kept, query] = [await monthsKept(), await searchParams];
  const { data: asked } = periodSchema.safeParse(query["months"]);
  const shown = (asked === undefined ? kept : asked) ?? "";
  const now = kept === null ? "Records are kept with no limit." : `Records are kept for ${periodName(kept)}.`;
  return (
    <div className="max-w-2xl [&>section]:mb-4">
      <BackLink href="/desk/school">School</BackLink>
      <PageHeader title="Privacy" />
      <Panel title="How long records are kept" description={now}>
        <p className="mb-4 text-sm leading-relaxed">
          Answers, games, lessons, homework, daily totals and notes are deleted at this age. A pupil is erased this long
          after they were removed or their last class was archived. Until then they keep their name, settings and map of
          facts.
        </p>
        <form className="flex flex-wrap items-end gap-2">
          <Select key={shown} label="Keep records for" name="months" defaultValue={shown} className="flex-1 basis-40">
            <option value="">No limit</option>
            {PERIODS.map((months) => (
              <option key={months} value={months}>
                {periodName(months)}
              </option>
            ))}
          </Select>
          <Button type="submit">See what would go</Button>
        </form>
        {asked !== undefined && (
          <PeriodPreview
            months={asked}
            overdue={asked === null ? null : await overdueUnder(teacher, asked)}
            save={savePeriod}
          />
        )}
        {query["saved"] !== undefined && (
          <Notice tone="success" className="mt-4">
            Saved. The page for parents says so too.
          </Notice>
        )}
      </Panel>
      <Panel
        title="One pupil’s record"
        description="Export or erase any pupil of the school, also one who has left."
        actions={<ButtonLink href="/desk/records">Find a pupil</ButtonLink>}
      />
      <Panel
        title="What parents are told"
        description="What is stored, who sees it and for how long. Reports, letters and the front page point to it."
        actions={<ButtonLink href="/privacy">Read the page</ButtonLink>}
      />
    </div>
  );
}
