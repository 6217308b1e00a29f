import { randomUUID } from "node:crypto";
import { gameOf } from "@/lib/games/settings-for";
import type { Transaction } from "@/lib/server/db/client";
import { insertRows } from "@/lib/server/db/insert";
import { creditHomework } from "@/lib/server/homework/credit";
import { recordAttempts, type AttemptRecord } from "@/lib/server/reports/record";
import type { PlayedMatch } from "./play";

interface Setting {
  classId: string;
  timeZone: string;
  sessionId: string | null;
  mode: string;
}

/** Stores finished matches with their seats and attempts, as the server would have while they were played. */
export async function storeMatches(
  tx: Transaction,
  setting: Setting,
  played: PlayedMatch[],
): Promise<(PlayedMatch & { matchId: string })[]> {
  const { classId, sessionId, mode } = setting;
  const matches = played.map((match) => ({ ...match, matchId: randomUUID() }));
  await insertRows(
    tx,
    "Match",
    matches.map(({ matchId, game, table, from, finishedAt }) => {
      const times = { createdAt: new Date(from), updatedAt: new Date(finishedAt), finishedAt: new Date(finishedAt) };
      return { id: matchId, game, mode, classId, sessionId, state: JSON.stringify(table), ...times };
    }),
  );
  await insertRows(
    tx,
    "Seat",
    matches.flatMap(({ matchId, pupils }) =>
      pupils.map(({ id }, seat) => ({ matchId, seat, holder: `pupil:${id}`, pupilId: id })),
    ),
  );
  const records = matches.flatMap(({ matchId, game, pupils, work }) =>
    work.flatMap(({ seat, ...done }): AttemptRecord[] => {
      const pupil = pupils[seat];
      return pupil ? [{ ...setting, ...done, matchId, game, pupilId: pupil.id }] : [];
    }),
  );
  records.sort((a, b) => a.at - b.at);
  await recordAttempts(tx, records);
  if (mode !== "homework") return matches;
  const ends = matches
    .filter(({ game, table }) => gameOf(game).result(table.state)?.cutShort === false)
    .flatMap(({ matchId, game, pupils, finishedAt: at }) =>
      pupils.map(({ id }) => ({ sessionId, pupilId: id, matchId, game, at, practisedMs: 0, attempt: null })),
    );
  await creditHomework(tx, [...records, ...ends]);
  return matches;
}
