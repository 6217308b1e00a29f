import { LEVELS, type Level } from "@/lib/learning/levels";
import type { PupilActor, TeacherActor } from "@/lib/server/auth/actor";
import { teacherActor } from "@/lib/server/auth/teachers";
import { ADMITTED } from "@/lib/server/classes/access";
import { db } from "@/lib/server/db/client";
import { soughtIdSchema } from "@/lib/server/id";
import { Problem } from "@/lib/server/problem";
import { config } from "@/lib/server/runtime";
import { TEACHER } from "./cast";

export interface DemoPeople {
  teacherName: string;
  /** One at each level. */
  pupils: { id: string; name: string; avatar: string; level: Level }[];
}

const ENROLLED = { enrolments: { some: ADMITTED } };

/** Everything here lets a person in with no password, so all of it begins with this. */
function requireDemo(): void {
  if (!config().demo) throw new Problem("forbidden", "One-click sign-in is only for the made-up school.");
}

export async function demoTeacher(): Promise<TeacherActor> {
  requireDemo();
  const teacher = await db().teacher.findUnique({ where: { email: TEACHER.email } });
  if (!teacher) throw new Problem("notFound", "The made-up teacher is gone until the school is made again tomorrow.");
  return teacherActor(teacher);
}

export async function demoPupil(pupilId: string): Promise<PupilActor> {
  requireDemo();
  const enrolment = await db().enrolment.findFirst({
    where: { pupilId: soughtIdSchema.parse(pupilId), ...ADMITTED },
    select: { classId: true, pupil: { select: { id: true, name: true } } },
  });
  if (!enrolment) throw new Problem("notFound", "That pupil has left the class. Reload the page and choose another.");
  return { kind: "pupil", ...enrolment.pupil, classId: enrolment.classId };
}

/** Who a visitor can be. Null unless this is the demo. */
export async function demoPeople(): Promise<DemoPeople | null> {
  if (!config().demo) return null;
  const pupils: DemoPeople["pupils"] = [];
  for (const level of LEVELS) {
    const select = { id: true, name: true, avatar: true } as const;
    const pupil = await db().pupil.findFirst({ where: { level, ...ENROLLED }, orderBy: { name: "asc" }, select });
    if (pupil) pupils.push({ ...pupil, level });
  }
  return { teacherName: TEACHER.name, pupils };
}
