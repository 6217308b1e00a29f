import { z } from "zod";
import { MINUTE_MS } from "@/lib/learning/durations";
import { LEVELS, PACES, type Level } from "@/lib/learning/levels";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { startingAt } from "@/lib/server/classes/profile";
import type { Prisma } from "@/lib/server/db/generated/client";
import { idSchema } from "@/lib/server/id";
import type { Batch } from "@/lib/server/matches/batch";
import { Problem } from "@/lib/server/problem";
import { classChanged, pupilChanged } from "@/lib/server/signals";
import { changeLesson } from "./change";
import { minutesSchema } from "./choices";
import { isEarly } from "./early";
import { everyoneIn, type Lesson, type LessonPupil } from "./lesson";
import { begin } from "./lobby";
import { moveTo, swap } from "./move";
import { pair, unpair } from "./pairs";
import { Room } from "./room";
import { note, openMatches } from "./seat";

const pupilId = idSchema;

const controlSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["begin", "pause", "resume"]) }),
  /** So many minutes from now, or no limit. */
  z.object({ type: z.literal("limit"), minutes: minutesSchema }),
  z.object({ type: z.literal("pictureEntry"), on: z.boolean() }),
  z.object({ type: z.literal("moveOn"), matchId: idSchema }),
  z.object({ type: z.enum(["takeOut", "putBack", "unpair", "visited"]), pupilId }),
  z.object({ type: z.literal("level"), pupilId, level: z.enum(LEVELS) }),
  z.object({ type: z.literal("pace"), pupilId, pace: z.enum(PACES) }),
  z.object({ type: z.literal("move"), pupilId, table: z.int().min(1).nullable() }),
  z.object({ type: z.enum(["swap", "pair"]), pupilId, otherId: pupilId }),
]);

/** Whatever a teacher does to a lesson with one press. */
export type Control = z.infer<typeof controlSchema>;

export function checkAtTables({ session }: Lesson): void {
  if (session.activity === "lobby") throw new Problem("conflict", "Nobody has a table yet. Press Begin first.");
  if (session.activity !== "tables") throw new Problem("conflict", "Bring the class back to its tables first.");
}

function find(lesson: Lesson, id: string): LessonPupil {
  const pupil = everyoneIn(lesson).find((each) => each.id === id && each.enrolled);
  if (!pupil) throw new Problem("notFound", "That pupil is not in this lesson.");
  return pupil;
}

async function setSession(batch: Batch, { session }: Lesson, data: Prisma.SessionUpdateInput): Promise<void> {
  await batch.tx.session.update({ where: { id: session.id }, data });
  batch.afterCommit(() => classChanged(session.classId));
}

async function setOwn(batch: Batch, id: string, data: Prisma.PupilUpdateInput): Promise<void> {
  await batch.tx.pupil.update({ where: { id }, data });
  batch.afterCommit(() => pupilChanged(id));
}

/** Where one level was set for everyone, an exception is for this session alone. */
async function setLevel(batch: Batch, lesson: Lesson, pupil: LessonPupil, level: Level): Promise<void> {
  if (lesson.session.level !== null) await note(batch, [pupil], { level });
  else if (level !== pupil.ownLevel) await setOwn(batch, pupil.id, startingAt(level));
}

async function obey(batch: Batch, lesson: Lesson, control: Control): Promise<void> {
  const { id, activity, pausedAt, endsAt } = lesson.session;
  const now = new Date(batch.wall);
  const clockStands = (pausedAt ?? now).getTime();
  const after = (from: number, ms: number | null): Date | null => (ms === null ? null : new Date(from + ms));
  switch (control.type) {
    case "begin":
      return begin(batch, id);
    case "pause":
      return setSession(batch, lesson, { pausedAt: pausedAt ?? now });
    case "resume":
      return setSession(batch, lesson, { pausedAt: null, endsAt: after(batch.wall, endsAt && +endsAt - clockStands) });
    case "limit":
      if (activity === "lobby") return setSession(batch, lesson, { minutes: control.minutes });
      return setSession(batch, lesson, { endsAt: after(clockStands, control.minutes && control.minutes * MINUTE_MS) });
    case "pictureEntry":
      return setSession(batch, lesson, { pictureEntry: control.on });
    case "moveOn": {
      const match = (await openMatches(batch, id)).find((each) => each.id === control.matchId);
      if (!match) throw new Problem("notFound", "That game has just finished.");
      return void batch.send(match, { type: "next" });
    }
    case "takeOut":
      return note(batch, [find(lesson, control.pupilId)], { takenOut: true });
    case "putBack":
      return note(batch, [find(lesson, control.pupilId)], { takenOut: false, visitedAt: now });
    case "visited":
      return note(batch, [find(lesson, control.pupilId)], { visitedAt: now });
    case "level":
      return setLevel(batch, lesson, find(lesson, control.pupilId), control.level);
    case "pace":
      return setOwn(batch, find(lesson, control.pupilId).id, { pace: control.pace });
    case "pair":
      return pair(batch, lesson, find(lesson, control.pupilId), control.otherId);
    case "unpair":
      return unpair(batch, lesson, find(lesson, control.pupilId));
    case "move":
    case "swap": {
      checkAtTables(lesson);
      const pupil = find(lesson, control.pupilId);
      const room = await Room.of(batch, lesson, isEarly(pupil));
      return control.type === "move"
        ? moveTo(room, pupil, control.table)
        : swap(room, pupil, find(lesson, control.otherId));
    }
  }
}

export async function controlLesson(teacher: TeacherActor, sessionId: string, unparsed: Control): Promise<void> {
  await changeLesson(teacher, sessionId, (batch, lesson) => obey(batch, lesson, controlSchema.parse(unparsed)));
}
