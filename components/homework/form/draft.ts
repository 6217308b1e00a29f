import { sessionOffers } from "@/components/choose/offers";
import type { Offer } from "@/components/choose/choices";
import type { GameId } from "@/lib/games/list";
import { MAIN_GAME, WARM_UP } from "@/lib/games/roles";
import { goalKindsOf, usualCount } from "@/lib/homework/goal";
import type { GoalKind } from "@/lib/homework/limits";
import { HOMEWORK_OPTIONS, type Task } from "@/lib/homework/task";
import { daysBetween, daysLater, type Span } from "@/lib/homework/times";
import { addDays, type Day } from "@/lib/learning/calendar";

/** What the form opens with. */
export interface Draft extends Span {
  task: Task;
  /** Null is the whole class. */
  pupilIds: string[] | null;
}

const USUAL_TASK: Task = {
  ...{ game: MAIN_GAME, level: null, options: {}, focus: null, warmUp: true, bot: "easy" },
  goal: { kind: "targets", count: usualCount(MAIN_GAME, "targets"), days: 1 },
};

/** A week from today, so that weekly homework leaves no gap and no overlap. */
export function usualDraft(today: Day): Draft {
  const [start, due] = [
    { day: today, time: "00:00" },
    { day: addDays(today, 6), time: "20:00" },
  ];
  return { task: USUAL_TASK, pupilIds: null, start, due };
}

/** A copy keeps its weekdays and times, in the first later week that is not yet due. */
export function copiedSpan(span: Span, today: Day): Span {
  return daysLater(span, 7 * Math.max(1, Math.floor(daysBetween(span.due.day, today) / 7) + 1));
}

export interface HomeworkOffer extends Offer {
  /** The goals that the game can be given, each with its usual count. */
  goals: Partial<Record<GoalKind, number>>;
}

export function goalsOf(game: GameId): HomeworkOffer["goals"] {
  return Object.fromEntries(goalKindsOf(game).map((kind) => [kind, usualCount(game, kind)]));
}

/** Every game, with homework's own defaults. Call it on the server. */
export function homeworkOffers(): HomeworkOffer[] {
  return sessionOffers().map(({ game, defaults: { early, white, gold } }) => {
    const own = HOMEWORK_OPTIONS[game];
    const defaults = { early: { ...early, ...own }, white: { ...white, ...own }, gold: { ...gold, ...own } };
    // Finding a level needs a teacher in the room.
    return { game, defaults, goals: goalsOf(game), hidden: game === WARM_UP ? ["form"] : [] };
  });
}
