import type { ReactNode } from "react";
import { writeDay } from "@/components/reports/figure-words";
import { Button } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { Pills } from "@/components/ui/Pills";
import type { Day } from "@/lib/learning/calendar";
import { recentTerms } from "@/lib/learning/family/terms";
import { lastWeeks, USUAL_WEEKS, type DateRange } from "@/lib/learning/insight/range";

interface TermPickerProps {
  range: DateRange;
  today: Day;
  pupilId: string | undefined;
}

function monthsOf({ from, until }: DateRange): string {
  const monthOf = (day: Day): string => writeDay(day).replace(/^\d+ /, "");
  return `${monthOf(from)} to ${monthOf(until)} ${until.slice(0, 4)}`;
}

export function TermPicker({ range, today, pupilId }: TermPickerProps): ReactNode {
  const choices = [
    { label: `Last ${USUAL_WEEKS} weeks`, dates: lastWeeks(today) },
    ...recentTerms(today).map((dates, place) => ({ label: place === 0 ? "This term" : monthsOf(dates), dates })),
  ];
  const links = choices.map(({ label, dates }) => ({
    label,
    href: `?${new URLSearchParams({ ...dates, ...(pupilId && { pupil: pupilId }) })}`,
    current: dates.from === range.from && dates.until === range.until,
  }));
  return (
    <div className="mb-6 flex flex-wrap items-end justify-between gap-4 rounded-2xl border border-line bg-white p-4">
      <Pills label="Term" links={links} />
      <form key={range.from + range.until} className="flex flex-wrap items-end gap-2">
        {pupilId && <input type="hidden" name="pupil" value={pupilId} />}
        <Field label="First day" name="from" type="date" required max={today} defaultValue={range.from} />
        <Field label="Last day" name="until" type="date" required defaultValue={range.until} />
        <Button type="submit">Show</Button>
      </form>
    </div>
  );
}
