import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import { EARLY_GAME, MAIN_GAME, WARM_UP } from "@/lib/games/roles";
import { gameOf, settingsFor } from "@/lib/games/settings-for";
import type { Batch } from "@/lib/server/matches/batch";
import { earlyPlanOf } from "./early";
import type { Lesson, LessonPupil } from "./lesson";
import { seatsFor } from "./room";
import { note, openTableFor } from "./seat";

export function isPlacement({ game, options }: Pick<Lesson, "game" | "options">): boolean {
  return game === WARM_UP && options.form === "placement";
}

/** A placement that the teacher cut short, as for a class challenge, is played again. */
async function isPlaced(batch: Batch, { row }: LessonPupil): Promise<boolean> {
  const [match] = await batch.load(row.placementId === null ? [] : [row.placementId]);
  return match !== undefined && gameOf(match.game).result(match.table.state)?.cutShort === false;
}

/** Gives the pupil the next game that they play alone, and answers false if their place is at a table instead. */
export async function seatAlone(batch: Batch, lesson: Lesson, pupil: LessonPupil): Promise<boolean> {
  const { level } = pupil.plan.profile;
  const deal = (game: GameId, options: AnySettings): Promise<string> =>
    openTableFor(batch, lesson, [pupil], { game, settings: settingsFor(game, level, "session", options) });

  if (lesson.game === WARM_UP && !isPlacement(lesson)) await deal(WARM_UP, lesson.options);
  else if (isPlacement(lesson) && !(await isPlaced(batch, pupil))) {
    await note(batch, [pupil], { placementId: await deal(WARM_UP, lesson.options) });
  } else if (lesson.session.warmUp && lesson.game !== WARM_UP && !pupil.row.warmedUp) {
    await deal(WARM_UP, {});
    await note(batch, [pupil], { warmedUp: true });
  } else if (level === "early") {
    const { game, options, max } = earlyPlanOf(lesson);
    if (lesson.session.activity !== "tables") await deal(EARLY_GAME, {});
    else if (max === 1) await deal(game, options);
    else return false;
  }
  // Those who are placed early have something to play while the others finish.
  else if (isPlacement(lesson)) await deal(MAIN_GAME, { variant: "solitaire", run: 5 });
  else if (seatsFor(lesson).max === 1) await deal(lesson.game, lesson.options);
  else return false;
  await note(batch, [pupil], { tableNumber: null });
  return true;
}
