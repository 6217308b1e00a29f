import { weekOf, type Day } from "../calendar";
import { figuresOf, trendOverHalves, type Figures, type Halves } from "../figures";
import { LEVELS, type Level } from "../levels";
import { sumTotals, type Totals } from "../totals";
import { grouped } from "./grouped";
import { mondaysOf, type DateRange } from "./range";

/** A chart of one point has no shape, so a new class's chart begins with empty weeks. */
const FEWEST_WEEKS_SHOWN = 4;

/** In a lesson, as homework, or by the pupil's own choice. */
export type Setting = "live" | "homework" | "free";

export interface DayWork extends Totals {
  day: Day;
  level: Level;
  mode: string;
}

export interface Week {
  monday: Day;
  figures: Figures;
  /** Set when most of this week's arithmetic was at another level than in the last week that had any. */
  newLevel: Level | null;
}

/** Right first time in the earlier and the later half of the weeks that had sums. */
export interface Change extends Halves {
  /** The first Monday of the later half. */
  since: Day;
}

export interface Progress {
  figures: Figures;
  weeks: Week[];
  change: Change | null;
  /** Days with any work. */
  daysPlayed: number;
  /** The same work, by where it was done. */
  settings: Record<Setting, Figures>;
}

function settingOf(mode: string): Setting {
  return mode === "live" || mode === "homework" ? mode : "free";
}

function mainLevel(days: readonly DayWork[]): Level | null {
  const arithmeticAt = (level: Level): number => {
    const { rightFirstTime, targetsMade } = figuresOf(sumTotals(days.filter((day) => day.level === level)));
    return rightFirstTime.whole + targetsMade.whole;
  };
  const [most] = LEVELS.filter(arithmeticAt).sort((a, b) => arithmeticAt(b) - arithmeticAt(a));
  return most ?? null;
}

function changeOver(weeks: readonly { monday: Day; totals: Totals }[]): Change | null {
  const withSums = weeks.filter(({ totals }) => totals.firstTries > 0);
  const halves = trendOverHalves(withSums.map(({ totals }) => figuresOf(totals).rightFirstTime));
  const since = withSums[Math.floor(withSums.length / 2)]?.monday;
  return halves && since ? { ...halves, since } : null;
}

/** A range's days, week by week from the first with any work. A week with none is kept, as no data. */
export function progressOf(days: readonly DayWork[], range: DateRange): Progress {
  const byWeek = grouped(days, ({ day }) => weekOf(day));
  const all = mondaysOf(range).map((monday) => {
    const work = byWeek.get(monday) ?? [];
    return { monday, totals: sumTotals(work), level: mainLevel(work) };
  });
  const first = all.findIndex(({ totals }, index) => totals.attempts > 0 || index >= all.length - FEWEST_WEEKS_SHOWN);
  const weeks = all.slice(first).map(({ monday, totals, level }, index, shown): Week => {
    const before = shown.slice(0, index).findLast((week) => week.level !== null)?.level;
    return { monday, figures: figuresOf(totals), newLevel: before && level !== before ? level : null };
  });
  const figuresIn = (setting: Setting): Figures =>
    figuresOf(sumTotals(days.filter(({ mode }) => settingOf(mode) === setting)));
  return {
    figures: figuresOf(sumTotals(days)),
    weeks,
    change: changeOver(all),
    daysPlayed: new Set(days.map(({ day }) => day)).size,
    settings: { live: figuresIn("live"), homework: figuresIn("homework"), free: figuresIn("free") },
  };
}
