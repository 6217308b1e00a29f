import { setImmediate as letOthersRun } from "node:timers/promises";
import { HOUR_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import type { Stop } from "@/lib/server/every";
import { everyOnOneServer } from "@/lib/server/one-server";
import { rebuildRollUps } from "@/lib/server/learning/roll-ups";
import { eraseIf } from "@/lib/server/privacy/erase";
import { UNDO_MS } from "./put-away";

/** A pupil who has another class loses only what they did in this one. */
async function purgePupil(classId: string, pupilId: string): Promise<void> {
  await eraseIf(pupilId, (tx) => tx.pupil.count({ where: { id: pupilId, enrolments: { every: { classId } } } }));
  await db().$transaction(async (tx) => {
    await tx.enrolment.deleteMany({ where: { classId, pupilId } });
    if ((await tx.attempt.deleteMany({ where: { classId, pupilId } })).count > 0) await rebuildRollUps(tx, pupilId);
  });
}

/** Attempts go when their match does, so the matches behind a moved pupil's history follow that history. */
async function handOnMatches(classId: string, now: number): Promise<void> {
  const heirs = await db().attempt.groupBy({
    by: ["classId"],
    where: { classId: { not: classId }, match: { classId } },
  });
  await db().match.updateMany({
    where: { classId, finishedAt: null },
    data: { finishedAt: new Date(now), dueAt: null },
  });
  for (const heir of heirs) {
    await db().match.updateMany({
      where: { classId, attempts: { some: heir } },
      data: { classId: heir.classId, sessionId: null },
    });
  }
}

/** One pupil at a time, so that games go on meanwhile. A purge that is cut short is finished by the next. */
export async function purgeClasses(now: number): Promise<void> {
  const due = await db().class.findMany({
    where: { deletedAt: { lte: new Date(now - UNDO_MS) } },
    select: { id: true, enrolments: { select: { pupilId: true } } },
  });
  for (const { id, enrolments } of due) {
    for (const { pupilId } of enrolments) {
      await purgePupil(id, pupilId);
      await letOthersRun();
    }
    await handOnMatches(id, now);
    await db().class.deleteMany({ where: { id } });
  }
}

export function keepClassesPurged(): Stop {
  return everyOnOneServer(HOUR_MS, "deleted classes", () => purgeClasses(Date.now()));
}
