import type { Attempt, StepAttempt as Step } from "../attempts";
import { factOf, sumOfStep, type Sum } from "../facts";

const QUIET_MS = 2 * 60_000;
const MOST_NAMED = 3;
const GUESSES = 3;
const PASSES = 2;
/** What the warm-up records for "Help me", which is no wrong answer. */
const ASKED_FOR_HELP = "?";

/** What is known of one pupil in the last few minutes. */
export interface Evidence {
  pupilId: string;
  /** Their wrong steps and their targets, the one that they face now included, oldest first. */
  attempts: { matchId: string; attempt: Attempt }[];
  /** How long they have had a game in front of them and answered nothing. */
  quietMs: number;
}

export type Reason =
  | { kind: "sameFact"; sum: Sum; answers: string[] }
  | { kind: "guessing"; calls: number }
  | { kind: "passing"; targets: number[] }
  | { kind: "quiet"; minutes: number };

/** The most teachable first. */
const URGENCY: Reason["kind"][] = ["sameFact", "guessing", "passing", "quiet"];

/** A wrong step whose stated result was the target is a wrong GOT IT!, and says little about the fact. */
function wrongSteps({ attempts }: Evidence): { calls: Step[]; slips: Step[] } {
  const targets = new Set(
    attempts.map(({ matchId, attempt }) => attempt.kind === "target" && [matchId, attempt.deal, attempt.target].join()),
  );
  const found = { calls: [] as Step[], slips: [] as Step[] };
  for (const { matchId, attempt } of attempts) {
    if (attempt.kind !== "step" || attempt.outcome !== "wrong" || attempt.answer === ASKED_FOR_HELP) continue;
    found[targets.has([matchId, attempt.deal, attempt.answer].join()) ? "calls" : "slips"].push(attempt);
  }
  return found;
}

function sameFact(steps: readonly Step[]): Reason | null {
  const ids = steps.map((step) => factOf(sumOfStep(step))?.id);
  const at = ids.findLastIndex((id, place) => id !== undefined && ids.indexOf(id) < place);
  const latest = steps[at];
  if (!latest) return null;
  const answers = steps.filter((_, place) => ids[place] === ids[at]).map(({ answer }) => answer);
  return { kind: "sameFact", sum: sumOfStep(latest), answers };
}

export function reasonToVisit(evidence: Evidence): Reason | null {
  const { calls, slips } = wrongSteps(evidence);
  const targets = evidence.attempts.flatMap(({ attempt }) => (attempt.kind === "target" ? [attempt] : []));
  const wrongCalls = calls.length + targets.flatMap(({ wrongSolutions }) => wrongSolutions).length;
  const isGuessing = wrongCalls >= GUESSES;
  const fact = sameFact(isGuessing ? slips : [...slips, ...calls]);
  if (fact) return fact;
  if (isGuessing) return { kind: "guessing", calls: wrongCalls };
  const passed = targets.filter(({ outcome }) => outcome === "missed");
  if (passed.length >= PASSES) return { kind: "passing", targets: passed.map(({ target }) => target) };
  return isQuiet(evidence) ? { kind: "quiet", minutes: Math.floor(evidence.quietMs / 60_000) } : null;
}

export function isQuiet({ quietMs }: Evidence): boolean {
  return quietMs >= QUIET_MS;
}

/** At most three pupils who most need their teacher now. Equals keep the order given, so the list holds still. */
export function goAndSee(everyone: readonly Evidence[]): { pupilId: string; reason: Reason }[] {
  const weight = (reason: Reason): number => (reason.kind === "quiet" ? reason.minutes : 0);
  return everyone
    .flatMap((evidence) => {
      const reason = reasonToVisit(evidence);
      return reason ? [{ pupilId: evidence.pupilId, reason }] : [];
    })
    .sort(({ reason: a }, { reason: b }) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind) || weight(b) - weight(a))
    .slice(0, MOST_NAMED);
}
