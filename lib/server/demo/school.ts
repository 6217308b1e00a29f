import { randomBytes } from "node:crypto";
import { TZDate } from "@date-fns/tz";
import { addDays, dayOf, weekOf, type Day } from "@/lib/learning/calendar";
import { plainProfile, type Profile } from "@/lib/learning/profile";
import { randomFrom, seedFromNumber, type Random } from "@/lib/maths/random";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { newTeacherRow, teacherActor } from "@/lib/server/auth/teachers";
import { createClass } from "@/lib/server/classes/classes";
import { pupilsOf } from "@/lib/server/classes/pupils";
import { db } from "@/lib/server/db/client";
import { CLASSES, TEACHER, type CastClass } from "./cast";
import { drawLearner, type Learner } from "./learner";

const DAYS_OF_HISTORY = 8 * 7;

export interface Moment {
  now: number;
  timeZone: string;
}

export interface DemoPupil extends Learner {
  id: string;
  profile: Profile;
}

export interface DemoClass extends CastClass {
  id: string;
  pupils: DemoPupil[];
}

export interface DemoDay {
  day: Day;
  /** From 0 for Monday. */
  weekday: number;
  /** How far through the history it is, from 0 to 1. */
  progress: number;
}

export interface DemoSchool extends Moment {
  teacher: TeacherActor;
  classes: DemoClass[];
  /** Oldest first. The last is today. */
  days: DemoDay[];
  random: Random;
}

/** The moment at which the classroom's clock shows so many minutes past midnight. */
export function timeOn(day: Day, minutes: number, timeZone: string): number {
  const date = new Date(day);
  return new TZDate(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), 0, minutes, timeZone).getTime();
}

async function enrolClass(
  teacher: TeacherActor,
  cast: CastClass,
  timeZone: string,
  random: Random,
): Promise<DemoClass> {
  const { name, names, yearGroup } = cast;
  const { id } = await createClass(teacher, { name, yearGroup, timeZone, names: names.join("\n"), level: "white" });
  const pupils: DemoPupil[] = [];
  for (const pupil of await pupilsOf(teacher, id)) {
    const strength = names.indexOf(pupil.name) / (names.length - 1);
    const profile = { ...plainProfile("white"), ...cast.profileFor(strength) };
    const { level, pace, targetCap, deckStage } = profile;
    const data = { level, pace, targetCap, deckStage, operations: profile.operations?.join("") ?? null };
    await db().pupil.update({ where: { id: pupil.id }, data });
    pupils.push({ id: pupil.id, profile, ...drawLearner(strength, yearGroup, random) });
  }
  return { ...cast, id, pupils };
}

/** From a Monday, so that the charts do not begin with a stump of a week. */
function daysUntil(today: Day): DemoDay[] {
  const days: Day[] = [];
  for (let day = weekOf(addDays(today, 1 - DAYS_OF_HISTORY)); day <= today; day = addDays(day, 1)) days.push(day);
  return days.map((day, index) => ({ day, weekday: index % 7, progress: index / (days.length - 1) }));
}

/** The teacher and the classes, before anyone has played. */
export async function foundSchool({ now, timeZone }: Moment): Promise<DemoSchool> {
  const random = randomFrom(seedFromNumber(1));
  const row = await newTeacherRow({ ...TEACHER, password: randomBytes(24).toString("hex") });
  const teacher = teacherActor(await db().teacher.create({ data: { ...row, isAdmin: true } }));
  const classes: DemoClass[] = [];
  for (const cast of CLASSES) classes.push(await enrolClass(teacher, cast, timeZone, random));
  return { now, timeZone, teacher, classes, days: daysUntil(dayOf(now, timeZone)), random };
}

/** @public */
export { MINUTE_MS } from "@/lib/learning/durations";
