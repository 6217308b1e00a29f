import { GAME_CARDS } from "@/components/games/list";
import { countOf } from "@/components/people/words";
import { writeDuration, writeShare } from "@/components/reports/figure-words";
import { inAList } from "@/components/ui/list-words";
import { EARLY_GAME, WARM_UP } from "@/lib/games/roles";
import type { NextStep } from "@/lib/learning/lesson/next-steps";
import type { PlayedMatch, Summary } from "@/lib/server/sessions/summary";
import { isPlacing, lessonTitle, sumWords } from "../lesson-words";

export function madeCount(matches: readonly PlayedMatch[]): number {
  return matches.flatMap(({ made }) => made).length;
}

/** A lesson is named after its last game, but its summary covers each that the class worked at. */
export function summaryTitle(summary: Summary): string {
  const matches = summary.pupils.flatMap((pupil) => pupil.matches).sort((a, b) => a.startedAt - b.startedAt);
  const games = new Set(matches.map(({ game }) => game).filter((game) => game !== EARLY_GAME));
  if (summary.warmUp && summary.game !== WARM_UP) games.delete(WARM_UP);
  if (games.size === 0 || isPlacing(summary)) return lessonTitle(summary);
  return inAList([...games].map((game) => GAME_CARDS[game].name));
}

export function namesOf({ pupils }: Summary, ids: readonly string[]): string {
  return inAList(pupils.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
}

export function openingSentences({ pupils, absent, figures, endedAt }: Summary): string[] {
  if (pupils.length === 0) return [endedAt ? "Nobody joined this lesson." : "Nobody has joined yet."];
  const who = `${pupils.length} of ${countOf(pupils.length + absent.length, "pupil")} took part`;
  if (figures.practisedMs === null) return [`${who}, and ${endedAt ? "no work was done" : "there is no work yet"}.`];
  // A pair's target is in both their lists, and was made once.
  const matches = pupils.flatMap((pupil) => pupil.matches);
  const made = Math.ceil(madeCount(matches) - madeCount(matches.filter(({ paired }) => paired)) / 2);
  return [
    `${who}, and practised for ${writeDuration(figures.practisedMs)} between them.`,
    made > 0 && `They made ${countOf(made, "target")}.`,
    figures.rightFirstTime.whole > 0 && `Sums right first time: ${writeShare(figures.rightFirstTime)}.`,
    figures.recall.whole > 0 && `Recall: ${writeShare(figures.recall)}.`,
  ].filter((sentence) => sentence !== false);
}

export function stepWords(step: NextStep, summary: Summary): string {
  switch (step.kind) {
    case "talk":
      return `Talk about ${sumWords(step.sum)} with the class: ${step.pupils} pupils missed it.`;
    case "warmUp":
      return "Open the next lesson with a warm-up, or set one as homework. It brings back each child’s missed facts.";
    case "support":
      return `Sit with ${namesOf(summary, step.pupilIds)}: more than two sums in five were missed at the first try.`;
    case "stretch":
      return `Stretch ${namesOf(summary, step.pupilIds)}: nearly every sum was right first time.`;
    case "silent":
      return `Check on ${namesOf(summary, step.pupilIds)}, who joined but answered nothing.`;
    case "carryOn":
      return "Nothing stood out. Carry on at these levels, or try another game.";
  }
}

export const ENDING_WORDS = {
  teacher: null,
  time: "Ended at its time limit",
  forgotten: "Ended itself when left idle",
};
