import { writeFact } from "@/components/charts/fact-words";
import { LEVEL_NAMES } from "@/components/people/level-words";
import { countOf } from "@/components/people/words";
import { inAList, unbroken } from "@/components/ui/list-words";
import type { Day } from "@/lib/learning/calendar";
import { trendOf, type Figures, type Share } from "@/lib/learning/figures";
import { factsThatAre, type FactMap } from "@/lib/learning/insight/fact-map";
import type { Change, Progress } from "@/lib/learning/insight/progress";
import type { DateRange } from "@/lib/learning/insight/range";
import { skillStatus, type SkillShares } from "@/lib/learning/insight/skill-shares";
import { SKILLS } from "@/lib/learning/skills";
import { writeCount, writeDay, writeDuration, writeShare } from "./figure-words";
import { writeSkill } from "./skill-words";

const MOST_NAMED = 5;

export function writeNames(names: string[]): string {
  const others = names.length - MOST_NAMED;
  const named = others > 1 ? [...names.slice(0, MOST_NAMED), `${others} others`] : names;
  return inAList(named);
}

function sumsSentence(who: string, share: Share): string {
  if (share.percent !== null) return `${who} got ${share.percent}% of sums right first time (${writeCount(share)}).`;
  return `${who} got ${writeCount(share)} ${share.whole === 1 ? "sum" : "sums"} right first time, which is too few to judge by.`;
}

/** The answer to "how are they doing?": arithmetic if there is any, and otherwise why there is none. */
export function headline(who: string, { rightFirstTime, targetsMade, recall, practisedMs }: Figures): string {
  if (rightFirstTime.whole > 0) return sumsSentence(who, rightFirstTime);
  if (targetsMade.whole > 0)
    return `${who} made ${writeCount(targetsMade)} ${targetsMade.whole === 1 ? "target" : "targets"} without help.`;
  if (recall.whole > 0)
    return `${who} recalled ${writeShare(recall)} in the memory games, and has no sums to show yet.`;
  return `${who} practised for ${writeDuration(practisedMs)}, and has no sums to show yet.`;
}

export function changeSentence(change: Change | null, today: Day): string | null {
  if (!change) return null;
  const verdict = { up: "That is rising", down: "That is falling", steady: "There is no clear change" }[change.trend];
  return `${verdict}: ${writeShare(change.later)} since ${writeDay(change.since, today)}, against ${writeShare(change.earlier)} before.`;
}

export function levelSentence({ weeks }: Progress, today: Day): string | null {
  const week = weeks.findLast(({ newLevel }) => newLevel !== null);
  if (!week?.newLevel) return null;
  const when = writeDay(week.monday, today);
  return `Play moved to ${LEVEL_NAMES[week.newLevel]} in the week of ${when}, so the sums before and after are not alike.`;
}

/** Null while no fact has ever been secure. */
export function secureSentence(
  who: string,
  { before, after }: { before: number; after: number },
  { range, today }: { range: DateRange; today: Day },
): string | null {
  if (before === 0 && after === 0) return null;
  const change =
    after === before ? "as many as" : `${Math.abs(after - before)} ${after > before ? "more" : "fewer"} than`;
  const day = unbroken(writeDay(range.from, today));
  const since = before === 0 ? `${after > 1 ? "all " : ""}new since ${day}` : `${change} before ${day}`;
  return `${who} ${range.until === today ? "is" : "was"} secure in ${countOf(after, "fact")}, ${since}.`;
}

export function trickySentence(facts: FactMap): string | null {
  const tricky = factsThatAre("tricky", facts).map((fact) => unbroken(writeFact(fact)));
  return tricky.length > 0 ? `Still tricky: ${writeNames(tricky)}.` : null;
}

export function settingsSentence({ live, homework }: Progress["settings"]): string {
  if (homework.practisedMs === null) return "No homework was played on these days.";
  const trend = trendOf(live.rightFirstTime, homework.rightFirstTime);
  if (!trend) return "There are too few sums to compare the two.";
  const how = {
    up: "more often in homework than",
    down: "less often in homework than",
    steady: "about as often in homework as",
  };
  return `Sums were right first time ${how[trend]} in lessons.`;
}

/** The weakest skill that can be judged, then those that are secure. */
export function skillSentences(shares: SkillShares): [string, string | null] {
  const judged = SKILLS.filter((skill) => shares[skill].percent !== null);
  const [weakest] = judged.toSorted((a, b) => (shares[a].percent ?? 0) - (shares[b].percent ?? 0));
  if (!weakest) return ["No skill has enough sums to judge on these days.", null];
  const secure = judged.filter((skill) => skillStatus(shares[skill]) === "secure");
  if (secure.length === judged.length) return ["Every skill that has enough sums to judge is secure.", null];
  const first = `Most in need of work: ${writeSkill(weakest)}, at ${writeShare(shares[weakest])}.`;
  return [first, secure.length > 0 ? `Secure: ${writeNames(secure.map(writeSkill))}.` : null];
}

/** @public */
export { unbroken } from "@/components/ui/list-words";
