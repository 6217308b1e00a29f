import { z } from "zod";
import { challengeWays } from "@/lib/games/get-it/challenge";
import type { State } from "@/lib/games/get-it/state";
import { OPERATORS } from "@/lib/maths/operators";
import type { Transaction } from "@/lib/server/db/client";
import { idSchema } from "@/lib/server/id";
import { loadMatches } from "@/lib/server/matches/stored";
import type { Deal } from "./deal";

const stepSchema = z.object({ left: z.string(), operator: z.enum(OPERATORS), right: z.string(), result: z.string() });
const workingSchema = z.object({ key: z.string(), solution: z.string(), steps: z.array(stepSchema) });

/** One way, as one pupil or the solver worked it. */
export type Working = z.infer<typeof workingSchema>;

/** Names a working: with a null pupil, the solver's. */
export const pickSchema = z.object({ key: z.string().max(500), pupilId: idSchema.nullable() });

export const talkSchema = z.object({
  picks: z.array(pickSchema).max(2),
  /** How many steps are showing, counted through the first way and on into the second. */
  shown: z.number().int().min(0).max(20),
  named: z.boolean(),
});

export type Talk = z.infer<typeof talkSchema>;
export type WayPick = z.infer<typeof pickSchema>;

export interface Finding extends Working {
  pupilId: string;
  partnerId: string | null;
  helped: boolean;
}

export interface StoredChallenge extends Deal {
  solved: Working[];
  talk: Talk;
  /** Earliest first, and one for each way of each pupil. */
  findings: Finding[];
  /** The pupils who have been given the deal. */
  dealtTo: string[];
}

/** The session's latest deal, with all that its pupils' matches hold. */
export async function loadChallenge(tx: Transaction, sessionId: string): Promise<StoredChallenge | null> {
  const row = await tx.challenge.findUnique({ where: { sessionId } });
  if (!row) return null;
  const opened = await tx.match.findMany({
    where: { sessionId, game: "get-it", createdAt: { gte: row.startedAt } },
    select: { id: true, createdAt: true },
  });
  const openedAt = new Map(opened.map(({ id, createdAt }) => [id, createdAt.getTime()]));
  const dealtTo = new Set<string>();
  const found: (Finding & { at: number })[] = [];
  for (const { id, table, seats } of await loadMatches(tx, [...openedAt.keys()])) {
    const [seat] = seats;
    if (!seat?.pupilId || seat.struckOut) continue;
    if (table.settings.deal !== row.cards || table.settings.target !== row.target) continue;
    const { pupilId, partnerId } = seat;
    dealtTo.add(pupilId);
    for (const way of challengeWays(table.state as State)) {
      // A pupil who was taken out and put back has had the deal twice.
      if (found.some((other) => other.pupilId === pupilId && other.key === way.key)) continue;
      found.push({ ...way, pupilId, partnerId, at: way.wall ?? (openedAt.get(id) ?? 0) + way.at });
    }
  }
  return {
    cards: row.cards.split(" ").map(Number),
    target: row.target,
    solved: z.array(workingSchema).parse(JSON.parse(row.solved)),
    talk: talkSchema.parse(JSON.parse(row.talk)),
    findings: found.toSorted((a, b) => a.at - b.at),
    dealtTo: [...dealtTo],
  };
}

export function workingFor({ solved, findings }: StoredChallenge, pick: WayPick): Working | Finding | undefined {
  return pick.pupilId === null
    ? solved.find(({ key }) => key === pick.key)
    : findings.find(({ key, pupilId }) => key === pick.key && pupilId === pick.pupilId);
}
