import { evenRuns } from "@/lib/learning/insight/even-runs";
import { grouped } from "@/lib/learning/insight/grouped";
import { LEVELS } from "@/lib/learning/levels";
import type { SeatingRules, Sitter } from "./rules";

/** The number of even tables nearest the size aimed for, or null if so many cannot sit without one being short. */
export function tableCount(people: number, { min, size, max }: SeatingRules): number | null {
  const count = Math.min(Math.ceil(people / size), Math.floor(people / min));
  return count * max >= people ? count : null;
}

function byLevel(sitters: readonly Sitter[]): Sitter[] {
  return sitters.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

/** Whoever has played a bot least. Among equals, one whose going leaves their own level with full tables. */
function oddOneOut(sitters: readonly Sitter[], rules: SeatingRules): Sitter | undefined {
  const evensUp = ({ level }: Sitter): number =>
    Number(tableCount(sitters.filter((other) => other.level === level).length, rules) === null);
  return sitters.toSorted((a, b) => a.botGames - b.botGames || evensUp(b) - evensUp(a))[0];
}

/** Deals people who belong to no party into tables. Anyone left over has a table alone. */
export function dealTables(sitters: readonly Sitter[], rules: SeatingRules): Sitter[][] {
  const count = tableCount(sitters.length, rules);
  if (count === null) {
    const odd = oddOneOut(sitters, rules);
    const others = sitters.filter((sitter) => sitter !== odd);
    return odd ? [...dealTables(others, rules), [odd]] : [];
  }
  if (rules.by === "random") return evenRuns(sitters, count);
  const ranked = byLevel(sitters);
  if (rules.by === "mixed") return [...grouped(ranked, (sitter) => ranked.indexOf(sitter) % count).values()];
  const levels = [...grouped(ranked, ({ level }) => level).values()];
  if (levels.some(({ length }) => tableCount(length, rules) === null)) return evenRuns(ranked, count);
  return levels.flatMap((alike) => evenRuns(alike, tableCount(alike.length, rules) ?? 1));
}
