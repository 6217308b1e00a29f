import { progressToward } from "@/lib/homework/goal";
import { nextTurn } from "@/lib/homework/task";
import { daysBetween } from "@/lib/homework/times";
import { addDays, dayOf, type Day } from "@/lib/learning/calendar";
import { MINUTE_MS } from "@/lib/learning/durations";
import { db, type Transaction } from "@/lib/server/db/client";
import { markPupils } from "@/lib/server/homework/change";
import { tallyIn, taskOf, WITH_SESSION, type HomeworkRow } from "@/lib/server/homework/rows";
import { setHomework } from "@/lib/server/homework/set";
import { learnersOf } from "@/lib/server/learning/learners";
import { playMatch } from "./play";
import { timeOn, type DemoClass, type DemoDay, type DemoPupil, type DemoSchool } from "./school";
import { storeMatches } from "./store";

const WEEKS_PAST = 3;
const WEEKS_COMING = 2;
/** Today is this far into the week that is open. */
const DAYS_IN = 4;
const AFTER_TEA = 17 * 60 + 30;
const SITTING_MS = 25 * MINUTE_MS;
const SHORT_SITTING_MS = 4 * MINUTE_MS;

/** What becomes of a week's homework. A number is the day of its week on which it is done: from 7, that is late. */
const HABITS = [0, 2, "onPaper", 1, 3, 7, 1, "stops", 5, 2, "forgets", 3, 6, 0, "excused", 2, "extended"] as const;

function firstDay({ now, timeZone }: DemoSchool): Day {
  return addDays(dayOf(now, timeZone), -DAYS_IN - 7 * WEEKS_PAST);
}

async function setTerm(school: DemoSchool, { id, pupils, yearGroup }: DemoClass, day: Day): Promise<void> {
  const then = timeOn(day, 0, school.timeZone);
  // Homework goes to those who were in the class before it was due.
  await db().pupil.updateMany({
    where: { id: { in: pupils.map((pupil) => pupil.id) } },
    data: { createdAt: new Date(then) },
  });
  const details = {
    ...{ classIds: [id], pupilIds: null, game: "get-it", level: null, options: {}, focus: null, warmUp: true },
    ...{ goalKind: "targets", goalCount: yearGroup > 2 ? 8 : 5, weeks: WEEKS_PAST + 1 + WEEKS_COMING },
    ...{ startDay: day, startTime: "00:00", dueDay: addDays(day, 6), dueTime: "20:00" },
  };
  await setHomework(school.teacher, details, then);
}

/** Match after match, as the server would deal them, until the goal is met or the time is up. */
async function sit(
  tx: Transaction,
  { random, timeZone }: DemoSchool,
  row: HomeworkRow,
  pupil: DemoPupil,
  sitting: { from: number; until: number; progress: number },
): Promise<void> {
  const { sessionId } = row;
  const task = taskOf(row);
  for (let { from } = sitting; from < sitting.until;) {
    const day = dayOf(from, timeZone);
    const tally = tallyIn((await tx.assignment.findFirst({ where: { sessionId, pupilId: pupil.id } })) ?? undefined);
    if (progressToward(task.goal, task.game, tally, day).met) return;
    const { game, settings: options } = nextTurn(task, pupil.profile.level, tally, day);
    const known = (await learnersOf(tx, [pupil.id], () => day)).get(pupil.id);
    const match = playMatch({ ...sitting, from, game, options, place: "session", pupils: [pupil], known }, random);
    await storeMatches(tx, { classId: row.session.classId, timeZone, sessionId, mode: "homework" }, [match]);
    from = match.finishedAt + 5000;
  }
}

/** `/demo` offers the first pupil by name at each level, so this week's is left for the visitor to do. */
function isVisitors({ pupils }: DemoClass, pupil: DemoPupil): boolean {
  return pupils.find(({ profile }) => profile.level === pupil.profile.level) === pupil;
}

async function doWeek(
  school: DemoSchool,
  group: DemoClass,
  row: HomeworkRow,
  week: number,
  today: DemoDay,
): Promise<void> {
  const { now, timeZone, random, teacher } = school;
  const daysIn = daysBetween(firstDay(school), today.day) - 7 * week;
  for (const [place, pupil] of group.pupils.entries()) {
    const habit = HABITS[(place + 5 * week) % HABITS.length];
    if (isVisitors(group, pupil) && week === WEEKS_PAST) continue;
    const mark = (change: object): Promise<void> =>
      markPupils(teacher, { sessionId: row.sessionId, pupilIds: [pupil.id], ...change });
    if (habit === "onPaper" && daysIn === 7) await mark({ onPaper: true });
    if (habit === "excused" && daysIn === 1) await mark({ excused: true });
    if (habit === "extended" && daysIn === 2) await mark({ extendTo: { day: addDays(today.day, 7), time: "20:00" } });
    if (daysIn !== (habit === "stops" ? 2 : habit === "extended" ? 8 : habit)) continue;
    const from = timeOn(today.day, AFTER_TEA + random.int(60, 120), timeZone);
    const until = from + (habit === "stops" ? SHORT_SITTING_MS : SITTING_MS);
    if (until <= now)
      await db().$transaction((tx) => sit(tx, school, row, pupil, { from, until, progress: today.progress }));
  }
}

/** Weekly Practice with a warm-up: some weeks past, one open and some to come, with pupils in every state. */
export async function addHomework(school: DemoSchool, today: DemoDay): Promise<void> {
  const first = firstDay(school);
  if (today.day < first) return;
  for (const group of school.classes) {
    if (today.day === first) await setTerm(school, group, first);
    const where = { session: { classId: group.id } };
    const rows = await db().homework.findMany({ where, include: WITH_SESSION, orderBy: { dueAt: "asc" } });
    for (const [week, row] of rows.entries()) await doWeek(school, group, row, week, today);
  }
}
