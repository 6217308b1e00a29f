import { createHash } from "node:crypto";
import { z } from "zod";
import { sheetFor, sheetSchema, type Sheet } from "@/lib/homework/sheet";
import type { Task } from "@/lib/homework/task";
import type { ClockTime } from "@/lib/homework/times";
import { newLearner } from "@/lib/learning/learner";
import { MAX_PUPILS } from "@/lib/roster/limits";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { profileOf } from "@/lib/server/classes/profile";
import { db } from "@/lib/server/db/client";
import { freshRandom } from "@/lib/server/fresh-seed";
import { idSchema } from "@/lib/server/id";
import { learnersOf } from "@/lib/server/learning/learners";
import { profileAt } from "@/lib/server/sessions/lesson";
import { keep, loadAudience } from "./audience";
import { homeworkOf, rowFor, statusFor, workOf, type Homework } from "./rows";

export interface PupilSheet {
  pupilId: string;
  name: string;
  due: ClockTime;
  /** Printed on the sheet and on its key, so that the two can be seen to belong together. */
  code: string;
  sheet: Sheet;
  /** The homework, or the pupil's level, has changed since the sheet was chosen. */
  outdated: boolean;
}

const keptSchema = z.object({ basis: z.string(), sheet: sheetSchema });

function basisOf({ game, options, goal, focus, warmUp }: Task, profile: object): string {
  return JSON.stringify([game, options, goal, focus, warmUp, { ...profile, pace: null }]);
}

/** A sheet is chosen when it is first asked for and then kept, since the child's paper must go on matching the key. */
export async function sheetsOf(
  teacher: TeacherActor,
  sessionId: string,
  only: readonly string[] = [],
  now: number = Date.now(),
): Promise<{ homework: Homework; className: string; sheets: PupilSheet[] }> {
  const row = await rowFor(db(), teacher, sessionId);
  const homework = homeworkOf(row, now);
  const audience = (await loadAudience(db(), row)).filter(({ pupil, assignment }) =>
    only.length > 0 ? only.includes(pupil.id) : statusFor(row, assignment) !== "excused",
  );
  const sheets: PupilSheet[] = [];
  // A pupil at a time, so that choosing a class's puzzles never holds up a game for long.
  for (const { pupil, assignment } of audience) {
    const profile = profileAt(profileOf(pupil), homework.task.level);
    const basis = basisOf(homework.task, profile);
    const who = { sessionId, pupilId: pupil.id };
    let text = (await keep(db(), sessionId, pupil.id, {})).sheet;
    if (text === null) {
      const learner = (await learnersOf(db(), [pupil.id], () => homework.today)).get(pupil.id) ?? newLearner();
      const random = freshRandom();
      const sheet = JSON.stringify({ basis, sheet: sheetFor(homework.task, profile, learner, random) });
      // If another tab chose first, its sheet stands.
      await db().assignment.updateMany({ where: { ...who, sheet: null }, data: { sheet } });
      text = (await db().assignment.findFirst({ where: who }))?.sheet ?? sheet;
      await new Promise((yielded) => setImmediate(yielded));
    }
    const kept = keptSchema.parse(JSON.parse(text));
    const code = createHash("sha256").update(text).digest("hex").slice(0, 4).toUpperCase();
    const { due } = workOf(row, assignment, now);
    sheets.push({
      pupilId: pupil.id,
      name: pupil.displayName,
      due,
      code,
      sheet: kept.sheet,
      outdated: kept.basis !== basis,
    });
  }
  return { homework, className: row.session.class.name, sheets };
}

/** Forgets these pupils' sheets, so that new ones are chosen. */
export async function renewSheets(teacher: TeacherActor, details: unknown): Promise<void> {
  const { sessionId, pupilIds } = z
    .object({ sessionId: idSchema, pupilIds: z.array(idSchema).max(MAX_PUPILS) })
    .parse(details);
  await rowFor(db(), teacher, sessionId);
  await db().assignment.updateMany({ where: { sessionId, pupilId: { in: pupilIds } }, data: { sheet: null } });
}
