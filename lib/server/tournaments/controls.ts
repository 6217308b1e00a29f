import { z } from "zod";
import { drawGame, TOURNAMENT_GAMES } from "@/lib/games/tournament/draw";
import { MOST_CAP_MINUTES, MOST_ROUNDS, OPENING_MS, PHASES } from "@/lib/games/tournament/format";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { freshRandom } from "@/lib/server/fresh-seed";
import { idSchema } from "@/lib/server/id";
import type { Batch } from "@/lib/server/matches/batch";
import { Problem } from "@/lib/server/problem";
import { changeLesson } from "@/lib/server/sessions/change";
import type { Lesson } from "@/lib/server/sessions/lesson";
import { announce, endEarly, moveOn } from "./rounds";
import { clearTables, playersIn } from "./seating";
import { tournamentOf, type StoredTournament } from "./stored";

function upTo(most: number, message: string): z.ZodNumber {
  return z.number(message).int(message).min(1, message).max(most, message);
}

const choicesSchema = z.object({
  games: z
    .array(z.enum(TOURNAMENT_GAMES, "That game has no short form for a tournament."))
    .min(1, "Tick at least one game.")
    .max(TOURNAMENT_GAMES.length, "Tick each game once."),
  rounds: upTo(MOST_ROUNDS, `Choose from 1 to ${MOST_ROUNDS} rounds.`),
  capMinutes: upTo(MOST_CAP_MINUTES, `Choose from 1 to ${MOST_CAP_MINUTES} minutes.`),
  showLeaders: z.boolean(),
});
const stepSchema = z.object({ phase: z.enum(PHASES), round: z.number().int() });

/** Stops the games at the tables, keeping their work. A second press finds the tournament begun, and does nothing. */
export async function startTournament(teacher: TeacherActor, sessionId: string, choices: unknown): Promise<void> {
  const { games: ticked, ...format } = choicesSchema.parse(choices);
  const games = [...new Set(ticked)];
  await changeLesson(teacher, idSchema.parse(sessionId), async (batch, lesson) => {
    const { phase } = (await tournamentOf(batch.tx, lesson.session)) ?? {};
    if (phase === "break" || phase === "round") return;
    if (lesson.session.level === "early") {
      throw new Problem("invalid", "This lesson is set to Early learner for everyone, and their game has no rival.");
    }
    await clearTables(batch, lesson, playersIn(lesson));
    const opening = { phase: "break", drawn: drawGame(games, [], freshRandom()), leftMs: OPENING_MS };
    await batch.tx.tournament.create({
      data: { sessionId, games: games.join(","), ...format, ...opening, startedAt: new Date(batch.wall) },
    });
    await batch.tx.session.update({ where: { id: sessionId }, data: { activity: "tournament" } });
    announce(batch, sessionId);
  });
}

function changeTournament(
  teacher: TeacherActor,
  sessionId: string,
  work: (batch: Batch, lesson: Lesson, tournament: StoredTournament) => Promise<unknown>,
): Promise<void> {
  return changeLesson(teacher, idSchema.parse(sessionId), async (batch, lesson) => {
    const tournament = await tournamentOf(batch.tx, lesson.session);
    if (!tournament) throw new Problem("notFound", "This lesson has no tournament.");
    await work(batch, lesson, tournament);
  });
}

/** Ends the round, break or finale that the teacher was looking at. If it has ended already, nothing more does. */
export async function moveTournamentOn(teacher: TeacherActor, sessionId: string, from: unknown): Promise<void> {
  const seen = stepSchema.parse(from);
  await changeTournament(teacher, sessionId, async (batch, lesson, tournament) => {
    const { phase, round } = tournament;
    if (phase === "over" || phase !== seen.phase || round !== seen.round) return;
    if (phase === "break" && lesson.session.pausedAt) {
      throw new Problem("conflict", "The lesson is paused. Resume it, and the round can start.");
    }
    if (phase === "break" && !playersIn(lesson).some(({ connected }) => connected)) {
      throw new Problem("conflict", "No pupil is here to play yet.");
    }
    await moveOn(batch, lesson, tournament);
  });
}

export function endTournament(teacher: TeacherActor, sessionId: string): Promise<void> {
  return changeTournament(teacher, sessionId, endEarly);
}

export function setShowLeaders(teacher: TeacherActor, sessionId: string, showLeaders: boolean): Promise<void> {
  return changeTournament(teacher, sessionId, ({ tx }, _lesson, { id }) =>
    tx.tournament.update({ where: { id }, data: { showLeaders } }),
  );
}
