import { createHash } from "node:crypto";
import { dayOf } from "@/lib/learning/calendar";
import { readMigrations } from "@/lib/server/db/migrate";
import manifest from "@/package.json";
import { addFreePlay } from "./free-play";
import { addHomework } from "./homework";
import { addLessons } from "./lessons";
import { addParents } from "./parents";
import { foundSchool, type DemoDay, type DemoSchool, type Moment } from "./school";
import { addSeating } from "./seating";
import { addTournament } from "./tournament";

/**
 * What happens on each day, in order. A feature shows itself in the demo with one file and one entry here. Days are
 * made one after another, since what a pupil knows, and so what they are dealt, rests on the days before.
 */
const PARTS: Record<string, (school: DemoSchool, day: DemoDay) => Promise<void>> = {
  lessons: addLessons,
  tournament: addTournament,
  freePlay: addFreePlay,
  homework: addHomework,
};

/** Differs whenever a stored school would be out of date: on another day, or under another version of the program. */
export function editionOf({ now, timeZone }: Moment): string {
  const program = JSON.stringify([manifest.version, Object.keys(PARTS), readMigrations()]);
  return [dayOf(now, timeZone), timeZone, createHash("sha256").update(program).digest("hex")].join(" ");
}

/** Fills an empty database. */
export async function makeDemo(moment: Moment): Promise<void> {
  const school = await foundSchool(moment);
  for (const day of school.days) for (const add of Object.values(PARTS)) await add(school, day);
  await addParents(school);
  await addSeating(school);
}
