import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { newTeacherRow, teacherActor } from "@/lib/server/auth/teachers";
import { createClass } from "@/lib/server/classes/classes";
import { presentPupils } from "@/lib/server/classes/enrol";
import { db } from "@/lib/server/db/client";
import { startSession } from "@/lib/server/sessions/start";
import { insideSchool } from "@/tests/support/inside-school";
import { cookieFor } from "@/tests/support/people";

const PUPILS_A_CLASS = 30;

const LESSONS = {
  "get-it": { game: "get-it", options: {} },
  "number-hunt": { game: "number-hunt", options: {} },
  // The shorter of the usual looks, so that play has begun by the end of a warm-up.
  "same-number-hunt": { game: "same-number-hunt", options: { lookSeconds: 5 } },
  practice: { game: "get-it", options: { variant: "practice" } },
  "short-get-it": { game: "get-it", options: { wins: 2 } },
  "short-number-hunt": { game: "number-hunt", options: { caps: 6, bestOf: 1 } },
  "short-same-number-hunt": { game: "same-number-hunt", options: { lookSeconds: 3, firstTo: 1 } },
};

export type LessonName = keyof typeof LESSONS;

export interface SchoolPupil {
  id: string;
  /** A Cookie header that is signed in. */
  cookie: string;
  pictures: string;
}

export interface SchoolClass {
  id: string;
  code: string;
  lesson: LessonName;
  sessionId: string;
  teacherCookie: string;
  pupils: SchoolPupil[];
}

/** A scratch school of classes of 30, each with its own teacher and a live lesson. */
export class School {
  readonly dataDir = mkdtempSync(path.join(tmpdir(), "numberyard-bench-"));
  readonly classes: SchoolClass[] = [];

  /** Without a `databaseUrl` it is in SQLite. */
  private constructor(readonly databaseUrl?: string) {}

  /** Classes take the lessons in turn. */
  static async of(
    pupils: number,
    lessons: LessonName[] = ["get-it", "number-hunt", "same-number-hunt"],
    databaseUrl?: string,
    classSize: number = PUPILS_A_CLASS,
  ): Promise<School> {
    const school = new School(databaseUrl);
    const row = await newTeacherRow({ name: "Ms Rivera", email: "t@school.test", password: "chalk dust and conkers" });
    await school.inside(async () => {
      for (let at = 0; at * classSize < pupils; at++) {
        const teacher = teacherActor(await db().teacher.create({ data: { ...row, email: `t${at}@school.test` } }));
        const size = Math.min(classSize, pupils - at * classSize);
        const names = Array.from({ length: size }, (_, place) => `Child${place} Class${at}`).join("\n");
        const made = { name: `Class ${at}`, names, level: "white", timeZone: "Europe/London" } as const;
        const { id: classId, code } = await createClass(teacher, made);
        const lesson = lessons[at % lessons.length] ?? "get-it";
        const enrolled = (await presentPupils(db(), classId)).map(async ({ id, name, picturePassword }) => {
          return { id, pictures: picturePassword, cookie: await cookieFor({ kind: "pupil", id, name, classId }) };
        });
        school.classes.push({
          ...{ id: classId, code, lesson, pupils: await Promise.all(enrolled) },
          sessionId: await startSession(teacher, classId, { ...LESSONS[lesson], level: null }),
          teacherCookie: await cookieFor(teacher),
        });
      }
    });
    return school;
  }

  /** Runs the server's own functions on the school's database. A running server gets no signal of it. */
  inside<Value>(work: () => Promise<Value>): Promise<Value> {
    return insideSchool({ dataDir: this.dataDir, databaseUrl: this.databaseUrl }, work);
  }

  remove(): void {
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
