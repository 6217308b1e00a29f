import type { Work } from "@/lib/games/table/turn";
import type { AttemptRecord } from "@/lib/server/reports/record";
import type { StoredMatch } from "./stored";

/** Keeps only pupils' own work: nothing of a guest, a teacher or the far side of a shared device. */
export function recordsOf(match: StoredMatch, work: readonly Work[], at: number): AttemptRecord[] {
  const { id: matchId, classId, timeZone, sessionId, game, mode } = match;
  if (classId === null || timeZone === null) return [];
  return work.flatMap(({ seat, ...done }) => {
    const row = match.seats.find((each) => each.seat === seat);
    if (!row?.pupilId || row.struckOut) return [];
    const shared = { classId, timeZone, sessionId, matchId, game, mode, at, paired: row.partnerId !== null, ...done };
    return [row.pupilId, row.partnerId].flatMap((pupilId) => (pupilId === null ? [] : [{ pupilId, ...shared }]));
  });
}
