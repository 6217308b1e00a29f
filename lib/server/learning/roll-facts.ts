import { afterTry, noteStatus } from "@/lib/learning/fact-status";
import { factTried } from "@/lib/learning/learner";
import type { Transaction } from "@/lib/server/db/client";
import { Prisma, type PupilFact, type SecureDay } from "@/lib/server/db/generated/client";
import { select } from "@/lib/server/db/sql";
import { inChunks, upserter } from "./bulk";
import { readFactRecord, readHistory, writeTries, type DatedAttempt } from "./stored";

type Key = Pick<PupilFact, "pupilId" | "fact">;

const writeFacts = upserter("PupilFact", ["pupilId", "fact"], ["status", "tries", "history", "answerMs"], "replace");
const addToSecure = upserter("SecureDay", ["pupilId", "day"], ["change"], "add");

const nameOf = ({ pupilId, fact }: Key): string => `${pupilId}\n${fact}`;

async function storedFacts(tx: Transaction, keys: readonly Key[]): Promise<Map<string, PupilFact>> {
  const stored = new Map<string, PupilFact>();
  for (const chunk of inChunks(keys, 2)) {
    const wanted = Prisma.join(chunk.map(({ pupilId, fact }) => Prisma.sql`(${pupilId}, ${fact})`));
    // A join, since SQLite would scan the whole table for a list of pairs after IN.
    const rows = await select<PupilFact>(
      tx,
      Prisma.sql`
      SELECT known.* FROM (VALUES ${wanted}) AS wanted
      JOIN "PupilFact" AS known ON known."pupilId" = wanted.column1 AND known."fact" = wanted.column2`,
    );
    for (const row of rows) stored.set(nameOf(row), row);
  }
  return stored;
}

export async function rollFacts(tx: Transaction, attempts: readonly DatedAttempt[]): Promise<void> {
  const tries = attempts.flatMap(({ pupilId, day, attempt }) => {
    const tried = factTried(attempt);
    return tried ? [{ pupilId, day, answerMs: attempt.kind === "step" ? attempt.answerMs : undefined, ...tried }] : [];
  });
  const rows = await storedFacts(tx, tries);
  const secured = new Map<string, SecureDay>();
  for (const { pupilId, fact, day, right, answerMs } of tries) {
    const name = nameOf({ pupilId, fact });
    const before = rows.get(name);
    const after = afterTry(before && readFactRecord(before), { day, right });
    const change = Number(after.status === "secure") - Number(before?.status === "secure");
    if (change !== 0) {
      const dayName = `${pupilId}\n${day}`;
      secured.set(dayName, { pupilId, day, change: change + (secured.get(dayName)?.change ?? 0) });
    }
    rows.set(name, {
      pupilId,
      fact,
      status: after.status,
      tries: writeTries(after.tries),
      history: JSON.stringify(noteStatus(before ? readHistory(before.history) : [], day, after.status)),
      answerMs: (right ? answerMs : null) ?? before?.answerMs ?? null,
    });
  }
  await writeFacts(tx, [...rows.values()]);
  await addToSecure(tx, [...secured.values()]);
}
