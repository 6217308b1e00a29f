import type { FactStatus } from "../fact-status";
import { FACTS, type Fact } from "../facts";
import { shareOf, sumShares, trendOverHalves, type Halves, type Share } from "../figures";
import { factsThatAre, type FactMap } from "./fact-map";
import type { Week } from "./progress";

export interface Pair {
  fact: Fact;
  status: FactStatus;
}

/** The sums of one operation that the child has met, and how many of them are secure. */
export interface SumsKnown {
  secure: number;
  met: number;
  tricky: Fact[];
}

/** A child's facts in the terms of the first years of school. */
export interface EarlyNumber {
  /** The largest total among their secure additions, each of which is counted out on ten frames. */
  countsTo: number | null;
  pairsOf5: Pair[];
  pairsOf10: Pair[];
  adding: SumsKnown;
  takingAway: SumsKnown;
}

/** A sum or two may be known by heart, which says nothing of counting. */
const FEWEST_FOR_COUNTING = 3;

export function earlyNumberOf(facts: FactMap): EarlyNumber {
  const statusOf = ({ id }: Fact): FactStatus => facts[id] ?? "notMet";
  const pairsOf = (total: number): Pair[] =>
    FACTS.filter(({ operator, whole }) => operator === "+" && whole === total)
      .sort((a, b) => a.low - b.low)
      .map((fact) => ({ fact, status: statusOf(fact) }));
  const thatAre = (status: FactStatus, sign: "+" | "-"): Fact[] =>
    factsThatAre(status, facts).filter(({ operator }) => operator === sign);
  const known = (sign: "+" | "-"): SumsKnown => {
    const [secure, tricky] = [thatAre("secure", sign).length, thatAre("tricky", sign)];
    return { secure, tricky, met: secure + tricky.length + thatAre("gettingThere", sign).length };
  };
  const totals = thatAre("secure", "+").map(({ whole }) => whole);
  return {
    countsTo: totals.length < FEWEST_FOR_COUNTING ? null : Math.max(...totals),
    pairsOf5: pairsOf(5),
    pairsOf10: pairsOf(10),
    adding: known("+"),
    takingAway: known("-"),
  };
}

/** The targets that were not made alone. An early learner misses none, so these are the ones that took help. */
export function helpNeeded(...targetsMade: Share[]): Share {
  return sumShares(targetsMade.map(({ part, whole }) => shareOf(whole - part, whole)));
}

/** Help needed in the earlier and the later half of the weeks that had targets. */
export function helpTrend(weeks: readonly Week[]): Halves | null {
  const shares = weeks.map(({ figures }) => helpNeeded(figures.targetsMade));
  return trendOverHalves(shares.filter(({ whole }) => whole > 0));
}
