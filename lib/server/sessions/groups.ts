import { z } from "zod";
import { grouped } from "@/lib/learning/insight/grouped";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { classOf } from "@/lib/server/classes/access";
import { byName } from "@/lib/server/classes/order";
import { db, type Transaction } from "@/lib/server/db/client";
import { Problem } from "@/lib/server/problem";
import { classChanged } from "@/lib/server/signals";
import { changeLesson } from "./change";
import { everyoneIn, readGroups } from "./lesson";
import { separationsIn } from "./room";

const MOST_GROUPINGS = 20;
const LONGEST_NAME = 40;

const nameSchema = z.object({
  name: z.string().trim().min(1, "Give the groups a name.").max(LONGEST_NAME, `Keep it to ${LONGEST_NAME} characters.`),
});

/** What a class remembers about who sits with whom. */
export interface SeatingPlans {
  groupings: { id: string; name: string; groups: string[][] }[];
  apart: [string, string][];
}

export async function seatingPlansOf(teacher: TeacherActor, classId: string): Promise<SeatingPlans> {
  await classOf(teacher, classId);
  const rows = (await db().grouping.findMany({ where: { classId } })).sort(byName);
  const groupings = rows.map(({ id, name, groups }) => ({ id, name, groups: readGroups(groups) }));
  return { groupings, apart: await separationsIn(db(), classId) };
}

/** The JSON for `Session.groups`. */
export async function savedGroups(tx: Transaction, classId: string, id: string | null): Promise<string> {
  if (id === null) return "[]";
  const grouping = await tx.grouping.findFirst({ where: { id, classId } });
  if (!grouping) throw new Problem("notFound", "Those groups have been deleted. Choose another way to seat the class.");
  return grouping.groups;
}

/** Saves the tables as they are now. A name that is in use is saved over. */
export function saveGroups(teacher: TeacherActor, sessionId: string, typed: string): Promise<void> {
  return changeLesson(teacher, sessionId, async (batch, lesson) => {
    const [{ name }, { classId }] = [nameSchema.parse({ name: typed }), lesson.session];
    const seated = everyoneIn(lesson).filter(({ row }) => row.tableNumber !== null);
    const tables = [...grouped(seated, ({ row }) => row.tableNumber).values()];
    if (tables.length === 0) throw new Problem("invalid", "Nobody is at a table yet, so there is nothing to save.");
    if ((await batch.tx.grouping.count({ where: { classId, name: { not: name } } })) >= MOST_GROUPINGS) {
      throw new Problem("tooMany", `A class can keep ${MOST_GROUPINGS} sets of groups. Delete one first.`);
    }
    const groups = JSON.stringify(
      tables.map((table) => table.flatMap(({ id, plan }) => [id, plan.partnerId ?? []].flat())),
    );
    const who = { classId, name };
    await batch.tx.grouping.upsert({ where: { classId_name: who }, create: { ...who, groups }, update: { groups } });
    batch.afterCommit(() => classChanged(classId));
  });
}

export async function deleteGroups(teacher: TeacherActor, classId: string, id: string): Promise<void> {
  await classOf(teacher, classId);
  await db().grouping.deleteMany({ where: { id, classId } });
  classChanged(classId);
}

/** @public */
export { allowTogether, keepApart } from "./apart";
