import { z } from "zod";
import { grouped } from "@/lib/learning/insight/grouped";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { classOf, taughtBy } from "@/lib/server/classes/access";
import { byName } from "@/lib/server/classes/order";
import { db, type Transaction } from "@/lib/server/db/client";
import { idSchema } from "@/lib/server/id";
import type { Batch } from "@/lib/server/matches/batch";
import { Problem } from "@/lib/server/problem";
import { classChanged } from "@/lib/server/signals";
import { changeLesson, LIVE } from "./change";
import { everyoneIn, readGroups, type Lesson } from "./lesson";
import { unpair } from "./pairs";
import { separationsIn } from "./room";
import { playingIn, withdraw } from "./seat";

const MOST_GROUPINGS = 20;
const MOST_SEPARATIONS = 100;
const LONGEST_NAME = 40;

const nameSchema = z.object({
  name: z.string().trim().min(1, "Give the groups a name.").max(LONGEST_NAME, `Keep it to ${LONGEST_NAME} characters.`),
});
const twoSchema = z
  .object({ first: idSchema.min(1, "Choose a pupil."), second: idSchema.min(1, "Choose a pupil.") })
  .refine(({ first, second }) => first !== second, { path: ["second"], message: "Choose two different pupils." });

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

async function partNow(batch: Batch, lesson: Lesson, ids: string[]): Promise<void> {
  const seated = everyoneIn(lesson).filter(({ id, plan }) => ids.includes(id) || ids.includes(plan.partnerId ?? ""));
  const host = seated.find(({ id, plan }) => ids.includes(id) && ids.includes(plan.partnerId ?? ""));
  if (host) return unpair(batch, lesson, host);
  const [first, second] = seated.filter(playingIn);
  if (lesson.session.activity !== "tables" || !second || first?.match !== second.match) return;
  await withdraw(batch, lesson, [second]);
}

/** From now on the two are never seated together, and if they are at one table now, one is moved. */
export async function keepApart(teacher: TeacherActor, classId: string, two: object): Promise<void> {
  await classOf(teacher, classId);
  const { first, second } = twoSchema.parse(two);
  const who = { classId, firstId: first < second ? first : second, secondId: first < second ? second : first };
  await db().$transaction(async (tx) => {
    const found = await tx.enrolment.count({ where: { classId, pupilId: { in: [first, second] }, removedAt: null } });
    if (found < 2) throw new Problem("notFound", "One of them is not in this class any more.");
    if ((await tx.separation.count({ where: { classId } })) >= MOST_SEPARATIONS) {
      throw new Problem("tooMany", `A class can keep ${MOST_SEPARATIONS} pairs apart.`);
    }
    await tx.separation.upsert({ where: { classId_firstId_secondId: who }, create: who, update: {} });
  });
  classChanged(classId);
  const live = await db().session.findFirst({ where: { classId, ...LIVE, class: taughtBy(teacher) } });
  if (live) await changeLesson(teacher, live.id, (batch, lesson) => partNow(batch, lesson, [first, second]));
}

export async function allowTogether(teacher: TeacherActor, classId: string, two: object): Promise<void> {
  await classOf(teacher, classId);
  const ids = Object.values(twoSchema.parse(two));
  await db().separation.deleteMany({ where: { classId, firstId: { in: ids }, secondId: { in: ids } } });
  classChanged(classId);
}
