import { CalendarDays, ChevronDown } from "lucide-react";
import SearchForm from "next/form";
import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { Field, Select } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { PaperMargins } from "@/components/ui/PaperMargins";
import { Pills } from "@/components/ui/Pills";
import { SubmitButton } from "@/components/ui/SubmitButton";
import type { Day } from "@/lib/learning/calendar";
import { lastDays, lastWeeks, USUAL_WEEKS } from "@/lib/learning/insight/range";
import type { ReportQuery } from "@/lib/server/reports/query";
import { writeDay } from "./figure-words";
import { withQuery } from "./links";
import { FAULTS, gameName, writeRange } from "./query-words";

interface RangeFilterProps {
  path: string;
  query: ReportQuery & { today: Day };
  /** What else in the address must outlast a change of dates. */
  kept?: Record<string, string> | undefined;
  /** The page's heading, which shares a line with the filter on a wide screen. */
  children: ReactNode;
}

/** Says which dates and which game a report is about, and opens to change them. */
export function RangeFilter({ path, query, kept = {}, children }: RangeFilterProps): ReactNode {
  const { range, game, today, fault } = query;
  const presets = Object.entries({
    Today: lastDays(today, 1),
    "This week": lastWeeks(today, 1),
    "4 weeks": lastWeeks(today, 4),
    [`${USUAL_WEEKS} weeks`]: lastWeeks(today),
    "A year": lastWeeks(today, 52),
  }).map(([label, preset]) => ({
    label,
    href: withQuery(path, { range: preset, game, dated: true }, kept),
    current: preset.from === range.from && preset.until === range.until,
  }));
  const games = game ? gameName(game) : "All games";
  const shown = `${writeRange(range, today)} · ${games}`;
  // Paper outlasts "today".
  const printed = `${writeDay(range.from, range.until)} to ${writeDay(range.until)} ${range.until.slice(0, 4)}`;
  return (
    <div className="relative mb-4">
      <PaperMargins />
      <div className="flex min-h-11 items-center max-md:mb-1 md:pr-96">{children}</div>
      <details key={shown} className="group">
        <summary className="flex min-h-11 w-fit list-none items-center gap-2 rounded-xl border border-ink/20 bg-white px-3 text-sm font-medium hover:border-ink/40 md:absolute md:top-0 md:right-0 md:max-w-92 [&::-webkit-details-marker]:hidden">
          <CalendarDays aria-hidden className="size-4 shrink-0 text-muted" />
          <span className="sr-only">Dates and game: </span>
          <span className="print:hidden">{shown}</span>
          <span className="hidden print:inline">{`${printed} · ${games}`}</span>
          <ChevronDown aria-hidden className="size-4 shrink-0 text-muted group-open:rotate-180 print:hidden" />
        </summary>
        <div className="mt-3 space-y-4 rounded-2xl border border-line bg-white p-4 print:hidden">
          <Pills label="Usual dates" links={presets} />
          <SearchForm action={path} prefetch={false} className="grid items-end gap-3 sm:grid-cols-[1fr_1fr_1.3fr_auto]">
            {Object.entries(kept).map(([name, value]) => (
              <input key={name} type="hidden" name={name} value={value} />
            ))}
            <Field label="First day" name="from" type="date" min="2000-01-01" max={today} defaultValue={range.from} />
            <Field label="Last day" name="until" type="date" min="2000-01-01" defaultValue={range.until} />
            <Select label="Game" name="game" defaultValue={game ?? ""}>
              <option value="">All games</option>
              {Object.keys(GAME_CARDS).map((id) => (
                <option key={id} value={id}>
                  {gameName(id)}
                </option>
              ))}
            </Select>
            <SubmitButton>Show</SubmitButton>
          </SearchForm>
        </div>
      </details>
      {fault && (
        <Notice tone="warning" className="mt-3">
          {FAULTS[fault]} This shows {fault === "game" ? "all games" : `the last ${USUAL_WEEKS} weeks`} instead.
        </Notice>
      )}
    </div>
  );
}
