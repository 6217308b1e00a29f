import { Fragment, type ReactNode } from "react";
import { WeeklyChart } from "@/components/charts/WeeklyChart";
import type { WeekPoint } from "@/components/charts/WeeklyPlot";
import { LEVEL_NAMES } from "@/components/people/level-words";
import type { Day } from "@/lib/learning/calendar";
import { HOUR_MS, MINUTE_MS } from "@/lib/learning/durations";
import { FEWEST_FOR_A_SHARE } from "@/lib/learning/figures";
import type { Week } from "@/lib/learning/insight/progress";
import { NO_DATA, writeDay, writeDuration, writeShare } from "./figure-words";
import { writeNames } from "./summary-words";

const SHOWN_AT_FIRST = 2;

const SHARES = {
  rightFirstTime: { title: "Right first time", things: "sums", note: "" },
  targetsMade: { title: "Targets made", things: "targets", note: "Practice keeps this steady. " },
  recall: { title: "Recall in the memory games", things: "calls or flips", note: "This is memory, not arithmetic. " },
} as const;

interface TrendsProps {
  weeks: Week[];
  today: Day;
  /** Secure facts for each pupil, by Monday. Null where one game is chosen, since facts rest on all of them. */
  secure: Record<Day, number> | null;
  /** Only one pupil has a difficulty reached, and a level to change. */
  ratings?: Record<Day, number>;
}

/** Week by week. Facts and difficulty come first, because adapting holds the shares level however much a child improves. */
export function Trends({ weeks, today, secure, ratings }: TrendsProps): ReactNode {
  const pointsOf = (read: (week: Week) => [number | null, string], marked: boolean = false): WeekPoint[] =>
    weeks.map((week) => {
      const [value, text] = read(week);
      const mark = marked && week.newLevel ? `To ${LEVEL_NAMES[week.newLevel]}` : null;
      return { week: writeDay(week.monday, today), value, text, mark };
    });
  const counts = (byMonday: Record<Day, number>): WeekPoint[] =>
    pointsOf(({ monday }) => [byMonday[monday] ?? null, String(byMonday[monday] ?? NO_DATA)]);
  const shareChart = (figure: keyof typeof SHARES): ReactNode => {
    const { title, things, note } = SHARES[figure];
    if (weeks.every(({ figures }) => figures[figure].whole === 0)) return null;
    return (
      <WeeklyChart
        title={title}
        description={`${note}A week needs ${FEWEST_FOR_A_SHARE} ${things} for a point.`}
        whenEmpty={`The line begins with the first week that has ${FEWEST_FOR_A_SHARE} ${things}.`}
        shows="share"
        axis={`Share of ${things}`}
        points={pointsOf(({ figures }) => [figures[figure].percent, writeShare(figures[figure])], Boolean(ratings))}
      />
    );
  };
  const inHours = weeks.some(({ figures }) => (figures.practisedMs ?? 0) > 4 * HOUR_MS);
  const charts = Object.entries({
    secure: secure && Object.values(secure).some(Boolean) && (
      <WeeklyChart
        title="Secure facts"
        description={`At the end of each week${ratings ? "" : ", for the average pupil"}.`}
        shows="count"
        axis="Facts"
        points={counts(secure)}
      />
    ),
    difficulty: secure && ratings && Object.keys(ratings).length > 0 && (
      <WeeklyChart
        title="Difficulty reached"
        description="In Practice. Each further card in a solution adds about 10."
        shows="count"
        axis="Difficulty"
        points={counts(ratings)}
      />
    ),
    "right first time": shareChart("rightFirstTime"),
    targets: shareChart("targetsMade"),
    recall: shareChart("recall"),
    time: (
      <WeeklyChart
        title="Time practised"
        description={ratings ? "In each week." : "Everyone’s, added up."}
        shows="amount"
        axis={inHours ? "Hours" : "Minutes"}
        points={pointsOf(({ figures: { practisedMs: ms } }) => [
          ms === null ? null : ms / (inHours ? HOUR_MS : MINUTE_MS),
          writeDuration(ms),
        ])}
      />
    ),
  }).filter(([, chart]) => Boolean(chart));
  const grid = (some: typeof charts): ReactNode => (
    <div className="grid items-start gap-4 md:grid-cols-2 print:grid-cols-2">
      {some.map(([name, chart]) => (
        <Fragment key={name}>{chart}</Fragment>
      ))}
    </div>
  );
  const more = charts.slice(SHOWN_AT_FIRST);
  return (
    <div>
      {grid(charts.slice(0, SHOWN_AT_FIRST))}
      {more.length > 0 && (
        <details className="mt-1 not-open:-mb-3 not-open:print:hidden">
          <summary className="w-fit rounded-lg px-1 py-3 text-sm font-medium text-yard">
            More trends: {writeNames(more.map(([name]) => name))}
          </summary>
          {grid(more)}
        </details>
      )}
    </div>
  );
}
