import type { SeatId } from "@/lib/games/seat";
import { gameOf } from "@/lib/games/settings-for";
import { readClock } from "@/lib/games/table/clock";
import type { MatchSnapshot, SeatedPlayer } from "@/lib/live/protocol";
import { shortNames } from "@/lib/roster/display-names";
import { db } from "@/lib/server/db/client";
import { Prisma, type Pupil } from "@/lib/server/db/generated/client";
import { select } from "@/lib/server/db/sql";
import type { StoredMatch } from "./stored";

/** The pupils at a table by id, named as their classmates know them. */
export type Faces = Map<string, SeatedPlayer["pupils"][number]>;

export function pupilIdsOf({ seats }: StoredMatch): string[] {
  return seats.flatMap(({ pupilId, partnerId }) => [pupilId ?? [], partnerId ?? []].flat());
}

export async function facesAt(match: StoredMatch): Promise<Faces> {
  const { classId } = match;
  const seated = pupilIdsOf(match);
  if (classId === null || seated.length === 0) return new Map();
  const pupils = await select<Pick<Pupil, "id" | "name" | "avatar">>(
    db(),
    Prisma.sql`SELECT "id", "name", "avatar" FROM "Pupil" WHERE "id" IN (${Prisma.join(seated)})
      OR "id" IN (SELECT "pupilId" FROM "Enrolment" WHERE "classId" = ${classId} AND "removedAt" IS NULL)`,
  );
  const names = shortNames(pupils);
  const here = pupils.filter(({ id }) => seated.includes(id));
  return new Map(here.map(({ id, name, avatar }) => [id, { name: names.get(id) ?? name, avatar }]));
}

function playersOf({ table, seats }: StoredMatch, faces: Faces): SeatedPlayer[] {
  return table.chairs.map(({ seat: { id, bot, presence } }) => {
    const row = bot === null ? seats.find(({ seat }) => seat === id) : undefined;
    const pupils = [row?.pupilId, row?.partnerId].flatMap((pupilId) => faces.get(pupilId ?? "") ?? []);
    return { seat: id, pupils, bot, presence };
  });
}

/** A1: the one door by which a match reaches a browser. */
export function snapshotOf(match: StoredMatch, mine: SeatId[], faces: Faces, wall: number): MatchSnapshot {
  const game = gameOf(match.game);
  const { state, clock, paused } = match.table;
  const result = game.result(state);
  const questions = Object.fromEntries(mine.map((seat) => [seat, game.question(state, seat)]));
  return {
    id: match.id,
    game: match.game,
    mode: match.mode,
    mine,
    players: playersOf(match, faces),
    clock: { now: readClock(clock, wall), running: clock.status === "running" },
    paused,
    play: clock.status === "gathering" || paused ? null : { view: game.view(state, { seats: mine }), questions },
    result,
  };
}
