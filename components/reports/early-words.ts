import { writeFact } from "@/components/charts/fact-words";
import { countOf } from "@/components/people/words";
import { inAList, unbroken } from "@/components/ui/list-words";
import type { StepUp } from "@/lib/learning/early-stage";
import { helpNeeded, helpTrend, type EarlyNumber, type Pair, type SumsKnown } from "@/lib/learning/insight/early";
import type { Progress } from "@/lib/learning/insight/progress";
import { operationsOf, type Profile } from "@/lib/learning/profile";
import { SIGNS, type Operator } from "@/lib/maths/operators";
import type { ReadyPupil } from "@/lib/server/reports/early";
import { writeCount, writeShare } from "./figure-words";

const DOING: Record<Operator, string> = { "+": "adding", "-": "taking away", "*": "times", "/": "dividing" };
const TRICKY_NAMED = 3;

export function stepName(step: StepUp): string {
  return typeof step === "number" ? `cards to ${step}` : DOING[step];
}

export function readyReason({ lately: { targetsMade, rightFirstTime } }: ReadyPupil): string {
  return `Made ${writeCount(targetsMade)} numbers without help, with ${rightFirstTime.percent}% of sums right first time.`;
}

/** "+ − to 20". */
export function stageWords(profile: Profile): string {
  const signs = operationsOf(profile).map((operator) => SIGNS[operator]);
  return `${signs.join(" ")} to ${profile.deckStage}`;
}

export function playsWith(profile: Profile): string {
  const operations = inAList(operationsOf(profile).map(stepName));
  return `Plays with ${operations}, and cards to ${profile.deckStage}${profile.doubles ? " with doubles" : ""}.`;
}

export function securePairs(pairs: readonly Pair[]): number {
  return pairs.filter(({ status }) => status === "secure").length;
}

export function earlyHeadline(name: string, { countsTo, pairsOf5, pairsOf10 }: EarlyNumber): string {
  if (countsTo === null) return `${name} is beginning to count and add.`;
  const pairs = [...pairsOf5, ...pairsOf10];
  return `${name} counts out totals to ${countsTo} securely, and knows ${securePairs(pairs)} of the ${pairs.length} pairs that make 5 and 10.`;
}

export function sumsWords({ secure, met, tricky }: SumsKnown): string {
  if (met === 0) return "Not asked yet.";
  const named = tricky.slice(0, TRICKY_NAMED).map((fact) => unbroken(writeFact(fact)));
  const more = tricky.length > named.length ? [`${tricky.length - named.length} more`] : [];
  const still = tricky.length > 0 ? ` Tricky: ${inAList([...named, ...more])}.` : "";
  return `${secure} secure, of ${countOf(met, "sum")} asked.${still}`;
}

/** Null until there are enough weeks to compare. */
function helpTrendWords({ weeks }: Progress): string | null {
  const change = helpTrend(weeks);
  if (!change) return null;
  const figures = `from ${change.earlier.percent}% to ${change.later.percent}%`;
  return {
    down: `Needs less help than before: down ${figures}.`,
    steady: "Needs about as much help as before.",
    up: `Needs more help than before: up ${figures}.`,
  }[change.trend];
}

export function helpWords(progress: Progress): string {
  const needed = helpNeeded(progress.figures.targetsMade);
  if (needed.whole === 0) return "No numbers made on these days.";
  return [`Had help with ${writeShare(needed)} of the numbers to make.`, helpTrendWords(progress)].join(" ").trim();
}
