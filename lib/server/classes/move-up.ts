import { z } from "zod";
import { DAY_MS } from "@/lib/learning/durations";
import { YEAR_GROUPS } from "@/lib/roster/year-groups";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import { Problem } from "@/lib/server/problem";
import { classChanged } from "@/lib/server/signals";
import { NO_SUCH_CLASS, taughtBy } from "./access";
import { nameSchema } from "./schemas";

/** Longer than a summer holiday, in which each of a pupil's classes may be moved up. */
const ONCE_IN_MS = 120 * DAY_MS;
const moveUpSchema = z.object({ name: nameSchema("Give the class a name.") });

/** Renames the class and raises its pupils' year groups. Levels, cards and history stay as they are. */
export async function moveUpAYear(
  teacher: TeacherActor,
  classId: string,
  details: z.input<typeof moveUpSchema>,
  now: number = Date.now(),
): Promise<{ moved: number; stayed: number }> {
  const data = moveUpSchema.parse(details);
  const counts = await db().$transaction(async (tx) => {
    const { count } = await tx.class.updateMany({ where: { id: classId, ...taughtBy(teacher) }, data });
    if (count === 0) throw new Problem("notFound", NO_SUCH_CLASS);
    const present = { enrolments: { some: { classId, removedAt: null } } };
    const { count: moved } = await tx.pupil.updateMany({
      where: {
        ...present,
        yearGroup: { lt: Math.max(...YEAR_GROUPS) },
        OR: [{ movedUpAt: null }, { movedUpAt: { lt: new Date(now - ONCE_IN_MS) } }],
      },
      data: { yearGroup: { increment: 1 }, movedUpAt: new Date(now) },
    });
    return { moved, stayed: (await tx.pupil.count({ where: present })) - moved };
  });
  classChanged(classId);
  return counts;
}
