import type { Result } from "@/lib/games/contract";
import { gameOf } from "@/lib/games/settings-for";
import { chairOf } from "@/lib/games/table/table";
import { drawGame } from "@/lib/games/tournament/draw";
import { BREAK_MS, FINALE_MS, type Phase } from "@/lib/games/tournament/format";
import { outcomeOf } from "@/lib/games/tournament/standings";
import { MINUTE_MS } from "@/lib/learning/durations";
import { freshRandom } from "@/lib/server/fresh-seed";
import type { Batch } from "@/lib/server/matches/batch";
import type { StoredMatch } from "@/lib/server/matches/stored";
import { everyoneIn, type Lesson } from "@/lib/server/sessions/lesson";
import { stale } from "@/lib/server/signals";
import { clearTables, playersIn, seatRound } from "./seating";
import { tablesOf, type Marks, type StoredTable, type StoredTournament } from "./stored";

/** Pupils' screens follow this topic and not the session's, which every move makes stale. */
export function announce(batch: Batch, sessionId: string): void {
  batch.afterCommit(() => stale(`tournament:${sessionId}`));
}

async function enter(
  batch: Batch,
  { id, sessionId, drawn }: StoredTournament,
  phase: Phase,
  leftMs: number,
): Promise<void> {
  const data = { phase, leftMs, countedAt: new Date(batch.wall), drawn: drawn.join(",") };
  await batch.tx.tournament.update({ where: { id }, data });
  announce(batch, sessionId);
}

function resultOf({ game, table }: StoredMatch): Result | null {
  return gameOf(game).result(table.state);
}

function marksOf(match: StoredMatch): Marks | null {
  const { table, seats } = match;
  const result = resultOf(match);
  if (!result) return null;
  return [0, 1].map((seat) => {
    const score = result.scores.find((each) => each.seat === seat)?.score ?? 0;
    // What a bot won after taking over a pupil's seat is not the pupil's win.
    const handedOver = seats.some((row) => row.seat === seat) && chairOf(table, seat)?.seat.bot !== null;
    return { score, outcome: handedOver ? "played" : outcomeOf(result, seat) };
  });
}

/** Marks the round's matches that have ended, or with `now` ends them all first. Answers the round's tables. */
export async function decideTables(batch: Batch, tournament: StoredTournament, now: boolean): Promise<StoredTable[]> {
  const tables = await tablesOf(batch.tx, { tournamentId: tournament.id, round: tournament.round });
  const open = tables.filter(({ decided }) => !decided);
  const matches = await batch.load(open.map(({ matchId }) => matchId));
  for (const table of open) {
    const match = matches.find(({ id }) => id === table.matchId);
    if (now && match?.finishedAt === null) batch.sendSafely(match, { type: "finish" });
    // A damaged match gives no points, and holds nobody up.
    const marks = match ? (marksOf(match) ?? (now ? [] : null)) : [];
    if (!marks) continue;
    await batch.tx.tournamentTable.update({
      where: { matchId: table.matchId },
      data: { marks: JSON.stringify(marks) },
    });
    table.decided = true;
    batch.afterCommit(() =>
      stale(...table.sides.flatMap(({ pupilIds }) => pupilIds.map((id) => `pupil:${id}` as const))),
    );
  }
  return tables;
}

async function beginRound(batch: Batch, lesson: Lesson, tournament: StoredTournament): Promise<void> {
  const leftMs = tournament.capMinutes * MINUTE_MS;
  // Those who are taken out too, so that they come back to this round and not to an old game.
  await clearTables(batch, lesson, playersIn({ ...lesson, pupils: everyoneIn(lesson) }));
  await enter(batch, tournament, "round", leftMs);
  await seatRound(batch, lesson, { ...tournament, leftMs }, []);
}

/** Decides what is left on the score. Only those whose game reached its own end stay at its result. */
async function endRound(batch: Batch, lesson: Lesson, tournament: StoredTournament, last: boolean): Promise<void> {
  await decideTables(batch, tournament, true);
  const stopped = playersIn(lesson).filter(({ match }) => match && resultOf(match)?.cutShort !== false);
  await clearTables(batch, lesson, stopped);
  const { games, drawn } = tournament;
  if (last) await enter(batch, tournament, "finale", FINALE_MS);
  else
    await enter(batch, { ...tournament, drawn: [...drawn, drawGame(games, drawn, freshRandom())] }, "break", BREAK_MS);
}

async function backToTables(batch: Batch, lesson: Lesson, tournament: StoredTournament): Promise<void> {
  await clearTables(batch, lesson, playersIn(lesson));
  await enter(batch, tournament, "over", 0);
  await batch.tx.session.update({ where: { id: lesson.session.id }, data: { activity: "tables" } });
}

/** Ends the phase, whether its time is up or the teacher says so. */
export async function moveOn(batch: Batch, lesson: Lesson, tournament: StoredTournament): Promise<void> {
  const { phase, round, rounds } = tournament;
  if (phase === "break") await beginRound(batch, lesson, tournament);
  else if (phase === "round") await endRound(batch, lesson, tournament, round >= rounds);
  else await backToTables(batch, lesson, tournament);
}

/** Goes to the finale with the rounds that have been played, or back to the tables if none has. */
export async function endEarly(batch: Batch, lesson: Lesson, tournament: StoredTournament): Promise<void> {
  const { phase, round, drawn } = tournament;
  if (phase === "round") await endRound(batch, lesson, tournament, true);
  else if (phase !== "break") return;
  else if (round === 1) await backToTables(batch, lesson, tournament);
  else await enter(batch, { ...tournament, drawn: drawn.slice(0, -1) }, "finale", FINALE_MS);
}
