import { z } from "zod";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { classOf } from "@/lib/server/classes/access";
import { db } from "@/lib/server/db/client";
import { idSchema } from "@/lib/server/id";
import type { Batch } from "@/lib/server/matches/batch";
import { Problem } from "@/lib/server/problem";
import { classChanged } from "@/lib/server/signals";
import { changeLesson } from "./change";
import { everyoneIn, type Lesson } from "./lesson";
import { unpair } from "./pairs";
import { liveSessionIn } from "./past";
import { playingIn, withdraw } from "./seat";

const MOST_SEPARATIONS = 100;

const twoSchema = z
  .object({ first: idSchema.min(1, "Choose a pupil."), second: idSchema.min(1, "Choose a pupil.") })
  .refine(({ first, second }) => first !== second, { path: ["second"], message: "Choose two different pupils." });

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
  const live = await liveSessionIn(teacher, classId);
  if (live) await changeLesson(teacher, live, (batch, lesson) => partNow(batch, lesson, [first, second]));
}

export async function allowTogether(teacher: TeacherActor, classId: string, two: object): Promise<void> {
  await classOf(teacher, classId);
  const ids = Object.values(twoSchema.parse(two));
  await db().separation.deleteMany({ where: { classId, firstId: { in: ids }, secondId: { in: ids } } });
  classChanged(classId);
}
