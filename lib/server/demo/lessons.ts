import type { GameId } from "@/lib/games/list";
import { gameOf } from "@/lib/games/settings-for";
import { MINUTE_MS } from "@/lib/learning/durations";
import { LEVELS } from "@/lib/learning/levels";
import type { Random } from "@/lib/maths/random";
import { db } from "@/lib/server/db/client";
import { gameFor, playMatch, type MatchPlan, type PlayedMatch } from "./play";
import { timeOn, type DemoClass, type DemoDay, type DemoPupil, type DemoSchool } from "./school";
import { storeMatches } from "./store";

export const LESSON_MS = 10 * MINUTE_MS;
const BETWEEN_MATCHES_MS = 20_000;
/** With less of the lesson left than this, a table does not begin another match. */
const WORTH_A_MATCH_MS = 5 * MINUTE_MS;
const ATTENDANCE = 0.94;

type Lesson = Pick<MatchPlan, "game" | "options" | "from" | "until" | "progress">;

/** Pupils of one level sit together, in tables of the game's best size. */
function tablesFor(chosen: GameId, pupils: DemoPupil[]): { game: GameId; pupils: DemoPupil[] }[] {
  return LEVELS.flatMap((level) => {
    const alike = pupils.filter(({ profile }) => profile.level === level);
    if (!alike[0]) return [];
    const game = gameFor(chosen, alike[0]);
    const { about } = gameOf(game);
    const count = Math.ceil(alike.length / about.seats(about.defaults(level, "session")).best);
    return Array.from({ length: count }, (_, table) => ({
      game,
      pupils: alike.filter((_, at) => at % count === table),
    }));
  });
}

function playTable(plan: MatchPlan, random: Random): PlayedMatch[] {
  const match = playMatch(plan, random);
  const from = match.finishedAt + BETWEEN_MATCHES_MS;
  return plan.until - from < WORTH_A_MATCH_MS ? [match] : [match, ...playTable({ ...plan, from }, random)];
}

async function holdLesson(
  { random, timeZone }: DemoSchool,
  { id: classId, pupils }: DemoClass,
  lesson: Lesson,
): Promise<void> {
  const present = random.shuffle(pupils).filter(() => random.chance(ATTENDANCE));
  const tables = tablesFor(lesson.game, present);
  const played = tables.flatMap((table) => playTable({ ...lesson, ...table, place: "session" }, random));
  const [startedAt, endedAt] = [new Date(lesson.from), new Date(lesson.until)];
  const participants = { createMany: { data: present.map(({ id }) => ({ pupilId: id, joinedAt: startedAt })) } };
  await db().$transaction(async (tx) => {
    const data = {
      classId,
      game: lesson.game,
      options: JSON.stringify(lesson.options),
      startedAt,
      endedAt,
      participants,
    };
    const { id: sessionId } = await tx.session.create({ data, select: { id: true } });
    await storeMatches(tx, { classId, timeZone, sessionId, mode: "live" }, played);
  });
}

/** The day's lessons on the timetables that have ended by now. */
export async function addLessons(school: DemoSchool, today: DemoDay): Promise<void> {
  const { day, weekday, progress } = today;
  const week = Math.floor(school.days.indexOf(today) / 7);
  for (const group of school.classes) {
    const { games = [], options = {} } = group.timetable.find((slot) => slot.weekday === weekday) ?? {};
    const game = games[week % games.length];
    const from = timeOn(day, group.startsAt, school.timeZone);
    const until = from + LESSON_MS;
    if (game && until <= school.now) await holdLesson(school, group, { game, options, from, until, progress });
  }
}
