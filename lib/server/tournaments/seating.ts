import { EARLY_GAME } from "@/lib/games/roles";
import { shortFormOf } from "@/lib/games/tournament/draw";
import { pairRound } from "@/lib/games/tournament/pairing";
import type { GameId } from "@/lib/games/list";
import { settingsFor } from "@/lib/games/settings-for";
import { MINUTE_MS } from "@/lib/learning/durations";
import { freshRandom } from "@/lib/server/fresh-seed";
import type { Batch } from "@/lib/server/matches/batch";
import { isEarly } from "@/lib/server/sessions/early";
import type { Lesson, LessonPupil } from "@/lib/server/sessions/lesson";
import { separationsIn } from "@/lib/server/sessions/room";
import { openTableFor, sendTo } from "@/lib/server/sessions/seat";
import { isWaiting } from "@/lib/server/sessions/waits";
import { playedAt, tablesOf, type StoredTable, type StoredTournament } from "./stored";

/** With less of the round left than this, a new game would be over before it had begun. */
const WORTH_PLAYING_MS = 30_000;

/** Everyone but the early learners. */
export function playersIn({ pupils }: Lesson): LessonPupil[] {
  return pupils.filter((pupil) => !isEarly(pupil));
}

function idsOf({ id, plan }: LessonPupil): string[] {
  return plan.partnerId ? [id, plan.partnerId] : [id];
}

/** As at any table, each seat has its own targets and the settings are those of the easier level. */
function deal(batch: Batch, lesson: Lesson, game: GameId, one: LessonPupil, other?: LessonPupil): Promise<string> {
  const pupils = other ? [one, other] : [one];
  const level = pupils.every(({ plan }) => plan.profile.level === "gold") ? "gold" : "white";
  const bots = other ? [] : [{ bot: level === "gold" ? "normal" : "easy", profile: one.plan.profile } as const];
  return openTableFor(batch, lesson, pupils, { game, settings: shortFormOf(game, level), bots });
}

/** Ends whatever these pupils are playing, keeping their work, and has them wait. */
export async function clearTables(batch: Batch, lesson: Lesson, pupils: LessonPupil[]): Promise<void> {
  const seated = pupils.filter(({ match }) => match);
  for (const match of new Set(seated.map((pupil) => pupil.match))) {
    if (match?.finishedAt === null) batch.sendSafely(match, { type: "finish" });
  }
  if (seated.length > 0) await sendTo(batch, lesson, seated, null);
}

export async function seatEarlyLearners(batch: Batch, lesson: Lesson): Promise<void> {
  for (const pupil of lesson.pupils.filter((each) => isEarly(each) && isWaiting(each))) {
    const settings = settingsFor(EARLY_GAME, "early", "session", {});
    await openTableFor(batch, lesson, [pupil], { game: EARLY_GAME, settings });
  }
}

async function pairUp(
  batch: Batch,
  lesson: Lesson,
  tournament: StoredTournament,
  pupils: LessonPupil[],
): Promise<void> {
  const { id: tournamentId, round, game } = tournament;
  const played = playedAt(await tablesOf(batch.tx, { tournamentId }));
  const apart = await separationsIn(batch.tx, lesson.session.classId);
  const entrants = pupils.map((pupil) => ({ pupil, pupilIds: idsOf(pupil), level: pupil.plan.profile.level }));
  for (const [one, other] of pairRound(entrants, { played, apart }, freshRandom())) {
    const matchId = await deal(batch, lesson, game, one.pupil, other?.pupil);
    await batch.tx.tournamentTable.createMany({ data: { matchId, tournamentId, round } });
  }
}

/**
 * Gives a game to everyone who waits during a round. It counts if it is their first of the round and half of the time
 * is left, as it is for all at the start. Otherwise it is a friendly against a bot.
 */
export async function seatRound(
  batch: Batch,
  lesson: Lesson,
  tournament: StoredTournament,
  tables: readonly StoredTable[],
): Promise<void> {
  const waiting = (): LessonPupil[] => playersIn(lesson).filter(isWaiting);
  const paired = playedAt(tables).flatMap(({ pupilIds }) => pupilIds);
  const unpaired = waiting().filter((pupil) => !idsOf(pupil).some((id) => paired.includes(id)));
  const inTime = 2 * tournament.leftMs >= tournament.capMinutes * MINUTE_MS;
  if (inTime && unpaired.length > 0) await pairUp(batch, lesson, tournament, unpaired);
  if (tournament.leftMs < WORTH_PLAYING_MS) return;
  for (const pupil of waiting()) await deal(batch, lesson, tournament.game, pupil);
}

/** @public */
export { freshRandom } from "@/lib/server/fresh-seed";
