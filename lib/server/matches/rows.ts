// The statements that every move runs. Through Prisma's models they cost several times as much.
import type { Transaction } from "@/lib/server/db/client";
import { Prisma, type Match, type Seat } from "@/lib/server/db/generated/client";
import { select, write } from "@/lib/server/db/sql";
import { inChunks } from "@/lib/server/learning/bulk";
import { onPostgres } from "@/lib/server/runtime";

export type MatchRow = Pick<
  Match,
  "id" | "game" | "mode" | "classId" | "sessionId" | "seq" | "state" | "finishedAt"
> & {
  timeZone: string | null;
  seats: Seat[];
};

/** `seq` is the one that the match was read with. */
export type MatchWrite = Pick<Match, "id" | "seq" | "state" | "dueAt" | "finishedAt">;

/** A match's seats come in its own row: a line for each, with tabs between the columns. */
const SELECT_MATCHES = Prisma.raw(`
  SELECT m."id", m."game", m."mode", m."classId", m."sessionId", m."seq", m."state", m."finishedAt", c."timeZone",
    (SELECT string_agg(
      CAST(s."seat" AS TEXT) || '\t' || s."holder" || '\t' || COALESCE(s."pupilId", '') || '\t' ||
      COALESCE(s."partnerId", '') || '\t' || COALESCE(s."serverId", '') || CASE WHEN s."struckOut" THEN '\tout' ELSE '' END,
      '\n') FROM "Seat" AS s WHERE s."matchId" = m."id") AS "seats"
  FROM "Match" AS m LEFT JOIN "Class" AS c ON c."id" = m."classId"`);

function readSeat(matchId: string, line: string): Seat {
  const [seat, holder = "", pupilId, partnerId, serverId, out] = line.split("\t");
  return {
    matchId,
    seat: Number(seat),
    holder,
    pupilId: pupilId || null,
    partnerId: partnerId || null,
    struckOut: out !== undefined,
    serverId: serverId || null,
  };
}

export async function readMatchRows(tx: Transaction, ids: readonly string[]): Promise<MatchRow[]> {
  const found: MatchRow[] = [];
  for (const chunk of inChunks(ids, 1)) {
    const rows = await select<Omit<MatchRow, "seats"> & { seats: string | null }>(
      tx,
      Prisma.sql`
      ${SELECT_MATCHES} WHERE m."id" IN (${Prisma.join(chunk)})`,
    );
    for (const row of rows) {
      const seats = row.seats?.split("\n").map((line) => readSeat(row.id, line)) ?? [];
      found.push({ ...row, seats: seats.sort((a, b) => a.seat - b.seat) });
    }
  }
  return found;
}

/** PostgreSQL takes a list of values for text unless it is told, and SQLite's cast would spoil a date. */
function tupleOf({ id, seq, state, dueAt, finishedAt }: MatchWrite): Prisma.Sql {
  return onPostgres()
    ? Prisma.sql`(${id}, ${seq}::integer, ${state}, ${dueAt}::timestamp, ${finishedAt}::timestamp)`
    : Prisma.sql`(${id}, ${seq}, ${state}, ${dueAt}, ${finishedAt})`;
}

/** Writes each match whose `seq` is still the same, and raises it. Answers their ids. */
export async function writeMatchRows(tx: Transaction, writes: readonly MatchWrite[], at: Date): Promise<Set<string>> {
  const written = new Set<string>();
  for (const chunk of inChunks(writes, 6)) {
    const rows = await write<{ id: string }>(
      tx,
      Prisma.sql`
      UPDATE "Match" SET "seq" = "seq" + 1, "state" = given.column3, "dueAt" = given.column4,
        "finishedAt" = given.column5, "updatedAt" = ${at}
      FROM (VALUES ${Prisma.join(chunk.map(tupleOf))}) AS given
      WHERE "id" = given.column1 AND "seq" = given.column2 RETURNING "id"`,
    );
    for (const { id } of rows) written.add(id);
  }
  return written;
}

export async function writeSeatServer(tx: Transaction, { matchId, seat, serverId }: Seat): Promise<void> {
  await write(
    tx,
    Prisma.sql`UPDATE "Seat" SET "serverId" = ${serverId} WHERE "matchId" = ${matchId} AND "seat" = ${seat}`,
  );
}
