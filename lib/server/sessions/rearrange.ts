import { EARLY_GAME, WARM_UP } from "@/lib/games/roles";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { changeLesson } from "./change";
import { gameChoicesSchema, tableChoicesSchema } from "./choices";
import { checkAtTables } from "./controls";
import { earlyPlanOf } from "./early";
import { savedGroups } from "./groups";
import { everyoneIn, type LessonPupil } from "./lesson";
import { note, withdraw } from "./seat";

/** Ends the matches in hand, keeping their work, and deals the new game. Under another activity it waits its turn. */
export function changeGame(teacher: TeacherActor, sessionId: string, choices: object): Promise<void> {
  return changeLesson(teacher, sessionId, async (batch, lesson) => {
    const { game, level, options } = gameChoicesSchema.parse(choices);
    const { session } = lesson;
    const everyone = everyoneIn(lesson);
    await batch.tx.session.update({
      where: { id: sessionId },
      data: { game, level, options: JSON.stringify(options) },
    });
    if (level !== session.level) await note(batch, everyone, { level: null });
    if (session.activity !== "tables") return;
    // An opening warm-up is the same whatever follows it, and First Get It! has no options to change.
    const unchanged = earlyPlanOf({ session, game, options }).game === EARLY_GAME ? [EARLY_GAME] : [];
    const playsOn = ({ match }: LessonPupil): boolean =>
      game !== WARM_UP && lesson.game !== WARM_UP && [...unchanged, WARM_UP].includes(match?.game ?? "");
    const moved = everyone.filter((pupil) => !playsOn(pupil));
    await withdraw(batch, lesson, moved);
  });
}

/** Ends the matches at every table, keeping their work, and seats the class afresh. In the lobby it only chooses how. */
export function reshuffle(teacher: TeacherActor, sessionId: string, choices: object): Promise<void> {
  return changeLesson(teacher, sessionId, async (batch, lesson) => {
    if (lesson.session.activity !== "lobby") checkAtTables(lesson);
    const { groupingId, ...tables } = tableChoicesSchema.parse(choices);
    const groups = await savedGroups(batch.tx, lesson.session.classId, groupingId);
    await batch.tx.session.update({ where: { id: sessionId }, data: { ...tables, groups } });
    const joinsOthers = ({ match }: LessonPupil): boolean => tables.earlyTableSize > 1 && match?.game === EARLY_GAME;
    const seated = everyoneIn(lesson).filter((pupil) => pupil.row.tableNumber !== null || joinsOthers(pupil));
    await withdraw(batch, lesson, seated);
  });
}
