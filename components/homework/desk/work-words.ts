import { countOf } from "@/components/people/words";
import { inAList } from "@/components/ui/list-words";
import type { Homework, Work } from "@/lib/server/homework/rows";
import { progressWords } from "../goal-words";
import { whenWords } from "../words";

/** How far a pupil has got, and anything else that the teacher should know of it. */
export function workWords({ task, today }: Homework, work: Work): string[] {
  const { status, progress, doneOn, due, extended, shown, guessed, emptyGames } = work;
  const uncounted = [
    ...(guessed > 0 ? [`${countOf(guessed, "target")} made after too many wrong answers`] : []),
    ...(emptyGames > 0 ? [`${countOf(emptyGames, "game")} with too little right`] : []),
  ];
  const begun = status === "started" || progress.share > 0;
  return [
    ...(doneOn ? [whenWords(doneOn, today)] : begun ? [progressWords(task, progress)] : []),
    ...(extended ? [`Has until ${whenWords(due, today)}`] : []),
    ...(shown > 0 ? [`Needed every hint for ${countOf(shown, "target")}`] : []),
    ...(uncounted.length > 0 ? [`Not counted: ${inAList(uncounted)}`] : []),
  ];
}
