import { MINUTE_MS } from "@/lib/learning/durations";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { classOf } from "@/lib/server/classes/access";
import { db } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/db/generated/client";
import { Problem } from "@/lib/server/problem";
import { classChanged } from "@/lib/server/signals";
import { changeLesson, LIVE } from "./change";
import { gameChoicesSchema, openingSchema, tableChoicesSchema } from "./choices";
import { closeSession } from "./end";
import { savedGroups } from "./groups";
import { sessionOf } from "./past";

type Plan = Omit<Prisma.SessionCreateManyInput, "classId" | "startedAt">;

/** A class has one live session, so a second press finds the first. */
async function open(classId: string, plan: Plan): Promise<string> {
  const { id } = await db().$transaction(async (tx) => {
    // A write, so that two starts take turns on any database.
    await tx.class.update({ where: { id: classId }, data: { id: classId } });
    const now = new Date();
    const endsAt =
      plan.minutes && plan.activity !== "lobby" ? new Date(now.getTime() + plan.minutes * MINUTE_MS) : null;
    const data = { ...plan, classId, startedAt: now, tendAt: now, endsAt };
    return (await tx.session.findFirst({ where: { classId, ...LIVE } })) ?? tx.session.create({ data });
  });
  classChanged(classId);
  return id;
}

/** Takes a game, a level and options, with any of the table and opening choices. Answers the session's id. */
export async function startSession(teacher: TeacherActor, classId: string, choices: object): Promise<string> {
  await classOf(teacher, classId);
  const { game, level, options } = gameChoicesSchema.parse(choices);
  const { groupingId, ...tables } = tableChoicesSchema.parse(choices);
  const groups = await savedGroups(db(), classId, groupingId);
  const { lobbyFirst, ...opening } = openingSchema.parse(choices);
  const activity = lobbyFirst ? "lobby" : "tables";
  return open(classId, { game, level, options: JSON.stringify(options), activity, groups, ...tables, ...opening });
}

/** Starts a session with an earlier one's choices. */
export async function repeatSession(teacher: TeacherActor, sessionId: string): Promise<string> {
  const last = await sessionOf(teacher, sessionId);
  if (last.endedAt === null) throw new Problem("conflict", "That lesson is still going on.");
  const { game, level, options, seating, tableSize, earlyTableSize, groups, stayTogether, warmUp, minutes } = last;
  const tables = { seating, tableSize, earlyTableSize, groups, stayTogether };
  return open(last.classId, { game, level, options, ...tables, warmUp, minutes });
}

export function endSession(teacher: TeacherActor, sessionId: string): Promise<void> {
  return changeLesson(teacher, sessionId, (batch, { session }) => closeSession(batch, session, "teacher"));
}
