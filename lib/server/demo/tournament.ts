import type { GameId } from "@/lib/games/list";
import { gameOf } from "@/lib/games/settings-for";
import { shortFormOf } from "@/lib/games/tournament/draw";
import { BREAK_MS, USUAL_CAP_MINUTES } from "@/lib/games/tournament/format";
import { pairRound } from "@/lib/games/tournament/pairing";
import { outcomeOf } from "@/lib/games/tournament/standings";
import { addDays, dayOf, weekOf } from "@/lib/learning/calendar";
import { MINUTE_MS } from "@/lib/learning/durations";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";
import { db, type Transaction } from "@/lib/server/db/client";
import { playedAt, tablesOf, type Marks } from "@/lib/server/tournaments/stored";
import { playMatch, type PlayedMatch } from "./play";
import { timeOn, type DemoClass, type DemoDay, type DemoSchool } from "./school";
import { storeMatches } from "./store";

const ROUNDS: GameId[] = ["number-hunt", "same-number-hunt", "number-hunt"];
const CAP_MS = USUAL_CAP_MINUTES * MINUTE_MS;
/** Counted from this week's Monday: last Tuesday, when the older class has no lesson. */
const DAY = -6;

function marksOf({ game, table }: PlayedMatch): Marks {
  const result = gameOf(game).result(table.state);
  return result?.scores.map(({ seat, score }) => ({ score, outcome: outcomeOf(result, seat) })) ?? [];
}

async function hold(
  tx: Transaction,
  { timeZone }: DemoSchool,
  group: DemoClass,
  { day, progress }: DemoDay,
): Promise<void> {
  const { id: classId, pupils, startsAt } = group;
  const begins = timeOn(day, startsAt, timeZone);
  const startOf = (index: number): number => begins + index * (CAP_MS + BREAK_MS);
  const [startedAt, endedAt] = [new Date(begins), new Date(startOf(ROUNDS.length))];
  const participants = { createMany: { data: pupils.map(({ id }) => ({ pupilId: id, joinedAt: startedAt })) } };
  const { id: sessionId } = await tx.session.create({
    data: { classId, game: "number-hunt", options: "{}", startedAt, endedAt, participants },
  });
  const format = { games: [...new Set(ROUNDS)].join(","), rounds: ROUNDS.length, capMinutes: USUAL_CAP_MINUTES };
  const { id: tournamentId } = await tx.tournament.create({
    data: { sessionId, ...format, drawn: ROUNDS.join(","), phase: "over", leftMs: 0, startedAt },
  });
  const entrants = pupils.map((pupil) => ({ pupil, pupilIds: [pupil.id], level: pupil.profile.level }));
  // Of its own, so that the rest of the history does not turn on the draw.
  const random = randomFrom(seedFromNumber(2));
  for (const [index, game] of ROUNDS.entries()) {
    const past = { played: playedAt(await tablesOf(tx, { tournamentId })), apart: [] };
    const times = { from: startOf(index), until: startOf(index) + CAP_MS, progress };
    const matches = pairRound(entrants, past, random).map((sides) => {
      const seated = sides.flatMap((side) => side?.pupil ?? []);
      const level = seated.every(({ profile }) => profile.level === "gold") ? "gold" : "white";
      const options = shortFormOf(game, level);
      return playMatch({ game, options, place: "session", pupils: seated, ...times }, random);
    });
    const stored = await storeMatches(tx, { classId, timeZone, sessionId, mode: "live" }, matches);
    await tx.tournamentTable.createMany({
      data: stored.map((match) => {
        return { matchId: match.matchId, tournamentId, round: index + 1, marks: JSON.stringify(marksOf(match)) };
      }),
    });
  }
}

/** A class with no early learners held a tournament last week. */
export async function addTournament(school: DemoSchool, today: DemoDay): Promise<void> {
  if (today.day !== addDays(weekOf(dayOf(school.now, school.timeZone)), DAY)) return;
  for (const group of school.classes) {
    if (group.pupils.some(({ profile }) => profile.level === "early")) continue;
    await db().$transaction((tx) => hold(tx, school, group, today));
  }
}
