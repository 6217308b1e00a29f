import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { addDays, dayOf, weekOf, type Day } from "@/lib/learning/calendar";
import { HOUR_MS } from "@/lib/learning/durations";
import { randomFrom, seedFromNumber, type Random } from "@/lib/maths/random";
import { createClass } from "@/lib/server/classes/classes";
import { defaultDataDir } from "@/lib/server/data-folder";
import { db } from "@/lib/server/db/client";
import { readMigrations } from "@/lib/server/db/migrate";
import { recordAttempts, type AttemptRecord } from "@/lib/server/reports/record";
import { insideSchool } from "@/tests/support/inside-school";
import { makeTeacher } from "@/tests/support/people";
import { checkCopy, copyRows } from "./copies";
import { dayOfWork } from "./work";

const PUPILS_A_CLASS = 30;
const TIME_ZONE = "Europe/London";

/** Reports open on the last twelve weeks, so an older school would have less in them than it should. */
const DAYS_KEPT = 7;

/** For the build alone, which is done again if it is cut short. The server opens the school with its usual settings. */
const HASTE = ["synchronous = OFF", "journal_mode = MEMORY", "foreign_keys = OFF", "cache_size = -1000000"];

function schoolDays(today: Day, count: number): Day[] {
  const days: Day[] = [];
  for (let day = today; days.length < count; day = addDays(day, -1)) {
    if (day < addDays(weekOf(day), 5)) days.unshift(day);
  }
  return days;
}

async function storeDay(
  classId: string,
  pupilIds: string[],
  day: Day,
  yearGone: number,
  random: Random,
): Promise<void> {
  const sittings = pupilIds.flatMap((pupilId, place) =>
    dayOfWork((0.15 + (0.5 * place) / PUPILS_A_CLASS) * (1 - yearGone / 2), random).map((sitting, hour) => {
      return { ...sitting, pupilId, matchId: randomUUID(), from: Date.parse(day) + (9 + 3 * hour) * HOUR_MS };
    }),
  );
  const records = sittings.flatMap(({ attempts, from, ...sitting }) =>
    attempts.map((attempt, place): AttemptRecord => {
      const when = { timeZone: TIME_ZONE, at: from + place * 20_000 + random.int(0, 9999), practisedMs: 20_000 };
      return { ...sitting, ...when, classId, sessionId: null, level: "white", attempt };
    }),
  );
  const then = new Date(day);
  const matches = sittings.map(({ matchId: id, game, mode }) => {
    return { id, game, mode, classId, state: "{}", createdAt: then, updatedAt: then, finishedAt: then };
  });
  await db().$transaction(
    async (tx) => {
      const lastId = (await tx.attempt.aggregate({ _max: { id: true } }))._max.id ?? 0;
      await tx.match.createMany({ data: matches });
      await recordAttempts(
        tx,
        records.sort((a, b) => a.at - b.at),
      );
      // Day by day, so that the classes' rows lie among each other on the disk as they would in a school.
      await copyRows(tx, "Match", `id IN (${matches.map(({ id }) => `'${id}'`).join(", ")})`);
      await copyRows(tx, "Attempt", `id > ${lastId}`, records.length);
      await copyRows(tx, "Mistake", `"attemptId" > ${lastId}`, records.length);
      for (const table of ["DayTotal", "SkillTotal"])
        await copyRows(tx, table, `"classId" = '${classId}' AND day = '${day}'`);
    },
    { timeout: 600_000 },
  );
}

/** One class's attempts go through the code that stores a move's. The other nineteen are copies of that class. */
async function fill(days: Day[]): Promise<void> {
  for (const setting of HASTE) await db().$queryRawUnsafe(`PRAGMA ${setting}`);
  const teacher = await makeTeacher({ isAdmin: true });
  const names = Array.from({ length: PUPILS_A_CLASS }, (_, place) => `Pupil ${place + 1}`).join("\n");
  const { id } = await createClass(teacher, {
    name: "Year 4",
    timeZone: TIME_ZONE,
    level: "white",
    yearGroup: 4,
    names,
  });
  const pupilIds = (await db().pupil.findMany()).map((pupil) => pupil.id);
  for (const table of ["Class", "Pupil", "Enrolment"]) await copyRows(db(), table, "true");
  const random = randomFrom(seedFromNumber(1));
  for (const [place, day] of days.entries()) {
    await storeDay(id, pupilIds, day, place / days.length, random);
    if ((place + 1) % 20 === 0) console.error(`  ${place + 1} days`);
  }
  for (const table of ["PupilFact", "SecureDay", "PupilRating", "RatingDay"]) await copyRows(db(), table, "true");
  await db().$queryRawUnsafe("PRAGMA foreign_keys = ON");
  await checkCopy(pupilIds[0] ?? "");
}

/** The data folder of a school of 600 with so many days of work, ending today. It is built unless it is there already. */
export async function schoolOf(days: number): Promise<string> {
  const dataDir = path.join(
    process.env.NUMBERYARD_BENCH_DATA || defaultDataDir("numberyard-bench"),
    `school-${days}-days`,
  );
  const stamp = path.join(dataDir, "built");
  const today = dayOf(Date.now(), TIME_ZONE);
  const schema = createHash("sha256").update(JSON.stringify(readMigrations())).digest("hex");
  const [builtWith, builtOn = ""] = existsSync(stamp) ? readFileSync(stamp, "utf8").split(" ") : [];
  if (builtWith === schema && builtOn > addDays(today, -DAYS_KEPT)) return dataDir;
  console.error(`Building a school with ${days} days of work in ${dataDir}`);
  rmSync(dataDir, { recursive: true, force: true });
  await insideSchool({ dataDir }, () => fill(schoolDays(today, days)));
  writeFileSync(stamp, `${schema} ${today}`);
  return dataDir;
}
