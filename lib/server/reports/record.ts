import type { Attempt } from "@/lib/learning/attempts";
import { dayOf } from "@/lib/learning/calendar";
import { mistakeIn } from "@/lib/learning/insight/mistakes";
import type { Level } from "@/lib/learning/levels";
import type { Transaction } from "@/lib/server/db/client";
import { insertNumbered, insertRows } from "@/lib/server/db/insert";
import { rollUp } from "@/lib/server/learning/roll-ups";
import type { DatedAttempt } from "@/lib/server/learning/stored";

export interface AttemptRecord {
  pupilId: string;
  classId: string;
  timeZone: string;
  sessionId: string | null;
  matchId: string;
  game: string;
  mode: string;
  level: Level;
  /** Wall time, in milliseconds. */
  at: number;
  practisedMs: number;
  /** Two pupils did it together on one device: it counts as time practised and for nothing else. */
  paired?: boolean;
  attempt: Attempt;
}

/** Stores attempts and adds them to the roll-ups, in the transaction of the moves that caused them. */
export async function recordAttempts(tx: Transaction, records: AttemptRecord[]): Promise<void> {
  if (records.length === 0) return;
  const dated: DatedAttempt[] = [];
  const data = records.map((record) => {
    const { classId, pupilId, game, mode, level, attempt, sessionId, matchId, paired = false } = record;
    const [day, practisedMs] = [dayOf(record.at, record.timeZone), Math.round(record.practisedMs)];
    const shared = { classId, day, pupilId, game, mode, level, practisedMs, paired };
    dated.push({ attempt, ...shared });
    const { kind, outcome, helped } = attempt;
    const [at, detail] = [new Date(record.at), JSON.stringify(attempt)];
    return { sessionId, matchId, kind, outcome, helped, at, detail, ...shared };
  });
  const ids = await insertNumbered(tx, "Attempt", data);
  const mistakes = dated.flatMap(({ classId, pupilId, day, game, attempt, paired }, place) => {
    const [mistake, attemptId] = [paired ? null : mistakeIn(attempt), ids[place]];
    if (!mistake || attemptId === undefined) return [];
    return [{ attemptId, classId, pupilId, day, game, fact: mistake.fact, pattern: mistake.slip?.pattern ?? null }];
  });
  await insertRows(tx, "Mistake", mistakes);
  await rollUp(tx, dated);
}
