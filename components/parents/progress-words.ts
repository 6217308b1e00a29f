import { writeFact } from "@/components/charts/fact-words";
import { countOf } from "@/components/people/words";
import { writeCount, writeDay, writeDuration, writeShare } from "@/components/reports/figure-words";
import { inAList, unbroken } from "@/components/ui/list-words";
import type { Fact } from "@/lib/learning/facts";
import { earlyNumberOf, helpTrend, type Pair } from "@/lib/learning/insight/early";
import { factsMadeSecure, factsThatAre } from "@/lib/learning/insight/fact-map";
import { skillStatus } from "@/lib/learning/insight/skill-shares";
import { SKILLS, type Skill } from "@/lib/learning/skills";
import type { ParentReport } from "@/lib/server/parents/report";

/** The skills as they would be said at the school gate. */
const SKILL_WORDS: Record<Skill, string> = {
  within10: "adding and taking away up to 10",
  within20: "adding and taking away up to 20",
  addLarger: "adding and taking away bigger numbers",
  tables2: "the 2, 5 and 10 times tables",
  tables3: "the 3, 4 and 8 times tables",
  tables12: "the harder times tables and dividing",
  multiplyLarger: "multiplying and dividing bigger numbers",
  brackets: "sums with several steps",
};

const listFacts = (facts: Fact[]): string => inAList(facts.map(writeFact).map(unbroken));

/** Some skills have commas and an "and" of their own. */
const listSkills = (skills: Skill[]): string => skills.map((skill) => SKILL_WORDS[skill]).join(", and ");

export function practisedWords({ name, progress, skills }: ParentReport): string[] {
  const { daysPlayed, figures } = progress;
  if (daysPlayed === 0) return [`${name} has not played in this time, so there is nothing to judge by.`];
  const most = SKILLS.filter((skill) => skills[skill].whole > 0).sort((a, b) => skills[b].whole - skills[a].whole);
  return [
    `${name} practised on ${countOf(daysPlayed, "day")}, for ${unbroken(writeDuration(figures.practisedMs))} in all.`,
    most.length > 0 && `The most practice went on ${listSkills(most.slice(0, 1))}.`,
    figures.recall.whole > 0 && "There were memory games with numbers too.",
  ].filter((line) => line !== false);
}

function pairsWords(pairs: Pair[], total: number): string {
  const known = pairs.filter(({ status }) => status === "secure").map(({ fact }) => fact);
  if (known.length === pairs.length) return `Knows all the pairs that make ${total}.`;
  if (known.length > 0) return `Pairs that make ${total}: knows ${listFacts(known)}.`;
  const isBegun = pairs.some(({ status }) => status !== "notMet");
  return `Pairs that make ${total}: ${isBegun ? "still learning these" : "still to come"}.`;
}

function earlyWords(report: ParentReport): string[] {
  const number = earlyNumberOf(report.facts.after);
  const [adding, takingAway] = [number.adding.secure, number.takingAway.secure];
  const totals = number.countsTo === null ? "" : `, and is sure of totals up to ${number.countsTo}`;
  const known = [adding && countOf(adding, "adding sum"), takingAway && countOf(takingAway, "taking-away sum")];
  const made = report.progress.figures.targetsMade;
  return [
    `Is counting with number cards up to ${report.profile.deckStage}${totals}.`,
    pairsWords(number.pairsOf5, 5),
    pairsWords(number.pairsOf10, 10),
    known.some(Boolean) && `Knows ${inAList(known.filter((part) => typeof part === "string"))} well.`,
    made.whole > 0 && `Made ${writeCount(made)} of the numbers asked for without any help.`,
    helpTrend(report.progress.weeks)?.trend === "down" && "Needs less help than before.",
  ].filter((line) => line !== false);
}

export function canDoWords(report: ParentReport): string[] {
  const { skills, facts, progress, profile } = report;
  const secure = factsThatAre("secure", facts.after);
  if (progress.daysPlayed === 0 && secure.length === 0) return ["This will fill in after a few games."];
  if (profile.level === "early") return earlyWords(report);
  // Wrong steps do not count against brackets, so a child who slips often can still be secure in them.
  const strong = SKILLS.filter((skill) => skill !== "brackets" && skillStatus(skills[skill]) === "secure").slice(-2);
  const fresh = factsMadeSecure(facts.before, facts.after).sort((a, b) => b.low - a.low);
  const made = progress.figures.targetsMade;
  const lately = fresh.length > 0 ? `, and has lately learnt ${listFacts(fresh.slice(0, 3))}` : "";
  const lines = [
    strong.length > 0 && `Is nearly always right with ${listSkills(strong)}.`,
    secure.length > 0 && `Knows ${countOf(secure.length, "sum")} well${lately}.`,
    made.part > 0 && `Solved ${writeCount(made)} number puzzles without help.`,
  ].filter((line) => line !== false);
  return lines.length > 0 ? lines : ["It is too early to say. A sum is known well once it is right on several tries."];
}

export function nextStepWords({ next }: ParentReport): string {
  if (next.facts.length === 0) return "Keep playing a little and often.";
  const sums = listFacts(next.facts);
  return {
    tricky: `Practise ${sums}, which ${next.facts.length > 1 ? "are" : "is"} still tricky. A little and often works best.`,
    gettingThere: `A few more goes at ${sums} will help ${next.facts.length > 1 ? "them" : "it"} stick.`,
    notMet: `Have a go at ${sums}, which the games have not asked yet.`,
    secure: `Keep sums such as ${sums} fresh with a game now and then.`,
  }[next.status];
}

export function shareWords({ name, progress, today }: ParentReport): string[] {
  const share = progress.figures.rightFirstTime;
  if (share.whole === 0) return ["There are no sums to show yet."];
  const got = `${name} got ${writeCount(share)} ${share.whole === 1 ? "sum" : "sums"} right first time`;
  if (share.percent === null) return [`${got}. That is too few to judge by.`];
  const total = `${got} (${share.percent}%).`;
  const moved = progress.weeks.findLast(({ newLevel }) => newLevel !== null);
  if (moved)
    return [total, `The level changed in the week of ${writeDay(moved.monday, today)}, so the weeks are not alike.`];
  if (!progress.change) return [total, "It is too soon to say whether that is changing."];
  const { trend, earlier, later } = progress.change;
  const change = `from ${earlier.percent}% to ${later.percent}%`;
  const verdicts = {
    up: `That has risen ${change}.`,
    steady: "That is holding steady.",
    down: `That has dipped ${change}, which can happen as the sums get harder.`,
  };
  return [total, verdicts[trend]];
}

/** For the teacher, beside the box for the note. */
export function reminderWords({ progress, next }: ParentReport): string {
  if (progress.daysPlayed === 0) return "Has not played lately.";
  const share = writeShare(progress.figures.rightFirstTime);
  const step = next.facts.length > 0 ? ` Next: ${listFacts(next.facts)}.` : "";
  return `Practised on ${countOf(progress.daysPlayed, "day")}. Right first time: ${share}.${step}`;
}

/** @public */
export { inAList, unbroken } from "@/components/ui/list-words";
