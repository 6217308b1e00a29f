import { z } from "zod";
import type { GameId } from "@/lib/games/list";
import { gameAt, gameIdSchema, gameOf, settingsFor } from "@/lib/games/settings-for";
import { settingsSchema } from "@/lib/games/table/table";
import { earlyStageSchema } from "@/lib/learning/early-stage";
import { LEVELS } from "@/lib/learning/levels";
import { plainProfile, profileSchema } from "@/lib/learning/profile";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/db/generated/client";
import { NO_SUCH_MATCH, type Batch } from "@/lib/server/matches/batch";
import { changeMatches } from "@/lib/server/matches/change";
import { holderOf, type StoredMatch } from "@/lib/server/matches/stored";
import { Problem } from "@/lib/server/problem";

export const BOARD_GAMES = gameIdSchema.options.filter((game) => gameOf(game).about.oneDevice);

const choicesSchema = z.object({
  game: z.enum(BOARD_GAMES, "Choose a game."),
  level: z.enum(LEVELS, "Choose a level."),
  options: settingsSchema,
  teams: z.number("Choose how many teams.").int(),
  /** Without clocks nothing runs out while a child walks to the board. */
  clocks: z.boolean(),
  /** First Get It! only: the signs and the deck (G25, G26), and how many teams take turns. */
  early: earlyStageSchema.extend({ teams: z.number("Choose how many teams.").int() }).optional(),
});

export interface BoardGame {
  id: string;
  game: GameId;
}

function heldBy(teacher: TeacherActor): Prisma.MatchWhereInput {
  return { mode: "board", seats: { some: { holder: holderOf(teacher) } } };
}

async function findGame(where: Prisma.MatchWhereInput): Promise<BoardGame | null> {
  const found = await db().match.findFirst({ where, select: { id: true, game: true }, orderBy: { createdAt: "desc" } });
  return found && { id: found.id, game: gameIdSchema.parse(found.game) };
}

export async function boardGame(teacher: TeacherActor, matchId: string): Promise<BoardGame> {
  const found = await findGame({ id: matchId, ...heldBy(teacher) });
  if (!found) throw new Problem("notFound", NO_SUCH_MATCH);
  return found;
}

/** The teacher's latest game at the board, if it was left before its end. */
export async function gameLeftOpen(teacher: TeacherActor): Promise<BoardGame | null> {
  const latest = await findGame(heldBy(teacher));
  return latest && findGame({ id: latest.id, finishedAt: null });
}

/** Deals a match whose seats are all the teacher's, and answers its id. It has no class, so no attempts are kept. */
export async function openBoard(teacher: TeacherActor, choices: unknown): Promise<string> {
  const { game: chosen, level, options, teams, clocks, early } = choicesSchema.parse(choices);
  const game = gameAt(chosen, level);
  const isFirstGetIt = game !== chosen;
  const settings = settingsFor(game, level, "session", isFirstGetIt ? {} : options);
  const { min, max } = gameOf(game).about.seats(settings);
  const { teams: earlyTeams = 1, ...stage } = (isFirstGetIt && early) || {};
  const seats = min === max ? min : isFirstGetIt ? earlyTeams : teams;
  if (seats < min || seats > max) throw new Problem("invalid", `Choose from ${min} to ${max} teams.`);
  const profile = { ...plainProfile(level), ...stage, pace: clocks ? "standard" : "untimed" } as const;
  const players = Array.from({ length: seats }, () => ({ holder: holderOf(teacher), pupilId: null, profile }));
  return changeMatches((batch) => batch.open({ game, mode: "board", settings, players }));
}

function changeBoard<Value>(
  teacher: TeacherActor,
  matchId: string,
  work: (batch: Batch, match: StoredMatch, rematchId: string | null) => Promise<Value> | Value,
): Promise<Value> {
  return changeMatches(async (batch) => {
    const where = { id: matchId, ...heldBy(teacher) };
    const row = await batch.tx.match.findFirst({ where, select: { rematchId: true } });
    if (!row) throw new Problem("notFound", NO_SUCH_MATCH);
    return work(batch, await batch.match(matchId), row.rematchId);
  });
}

/** For when the bell goes: there is a result after this. */
export function finishBoard(teacher: TeacherActor, matchId: string): Promise<void> {
  return changeBoard(teacher, matchId, (batch, match) => {
    if (match.finishedAt === null) batch.send(match, { type: "finish" });
  });
}

/** The same game and teams on a new deal. A second press finds the first one's match. */
export function playAgain(teacher: TeacherActor, matchId: string): Promise<string> {
  return changeBoard(teacher, matchId, async (batch, { game, table }, rematchId) => {
    if (rematchId !== null) return rematchId;
    const rules = gameOf(game);
    const result = rules.result(table.state);
    if (!result) throw new Problem("conflict", "That game has not finished.");
    const settings = rules.settings.parse({ ...table.settings, ...rules.about.rematch?.(result) });
    const holder = holderOf(teacher);
    const players = table.chairs.map(({ seat }) => ({ holder, pupilId: null, profile: profileSchema.parse(seat) }));
    const id = await batch.open({ game, mode: "board", settings, players });
    await batch.tx.match.update({ where: { id: matchId }, data: { rematchId: id } });
    return id;
  });
}
