import type { GameId } from "@/lib/games/list";
import { MINUTE_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import { LESSON_MS } from "./lessons";
import { gameFor, playMatch, type PlayedMatch } from "./play";
import { timeOn, type DemoDay, type DemoPupil, type DemoSchool } from "./school";
import { storeMatches } from "./store";

const AFTER_SCHOOL = 16 * 60 + 30;
const LONGEST_GO_MS = 6 * MINUTE_MS;
const CHOICES: GameId[] = ["get-it", "get-it", "get-it", "get-it", "number-hunt", "same-number-hunt"];
const SOLITAIRE = { variant: "solitaire", run: 5 };

function playAlone({ now, timeZone, random }: DemoSchool, { day, progress }: DemoDay, pupil: DemoPupil): PlayedMatch {
  // Today's play is over by now, even if school is not.
  const until = Math.min(now, timeOn(day, AFTER_SCHOOL + random.int(0, 120), timeZone));
  const game = gameFor(pupil.profile.level === "early" ? "get-it" : random.pick(CHOICES), pupil);
  const options = game === "get-it" ? SOLITAIRE : {};
  const from = until - LONGEST_GO_MS;
  return playMatch({ game, options, place: "free", pupils: [pupil], from, until, progress }, random);
}

/** Now and then a pupil plays at home, the keener ones more often. Every third pupil has played today. */
export async function addFreePlay(school: DemoSchool, day: DemoDay): Promise<void> {
  const { now, random, timeZone, days } = school;
  for (const { id: classId, pupils, startsAt } of school.classes) {
    // A go that ends now would have begun during a lesson that is stored already.
    const sinceLesson = now - timeOn(day.day, startsAt, timeZone) - LESSON_MS;
    if (sinceLesson >= 0 && sinceLesson < LONGEST_GO_MS) continue;
    const played = pupils
      .filter(({ gain }, place) => (day === days.at(-1) ? place % 3 === 0 : random.chance(0.15 * (gain - 0.5))))
      .map((pupil) => playAlone(school, day, pupil));
    if (played.length === 0) continue;
    await db().$transaction((tx) => storeMatches(tx, { classId, timeZone, sessionId: null, mode: "free" }, played));
  }
}
