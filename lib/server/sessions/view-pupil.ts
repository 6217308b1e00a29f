import { gameOf } from "@/lib/games/settings-for";
import { MINUTE_MS } from "@/lib/learning/durations";
import { isQuiet, type Evidence } from "@/lib/learning/lesson/go-and-see";
import type { Participant, Pupil, Session } from "@/lib/server/db/generated/client";
import { holderOf, seatsHeld } from "@/lib/server/matches/stored";
import type { Glance, RecentWork } from "./glance";
import { ownProfile, profileIn } from "./lesson";
import type { LivePupil, PupilStatus } from "./view-types";

const SLIPS_MS = 2 * MINUTE_MS;

/** All that one reading of the live view has loaded. */
export interface Sight {
  session: Session;
  wall: number;
  rows: Participant[];
  glances: Map<string, Glance>;
  work: RecentWork;
}

/** Where children take turns, only the one whose turn it is can be stuck, and only since the turn before. */
function lastAnswerAt({ rows, glances, work, wall }: Sight, row: Participant): number {
  const glance = glances.get(row.matchId ?? "");
  if (!glance || !gameOf(glance.match.game).about.cooperative) return work.answeredAt.get(row.pupilId) ?? 0;
  const seats = seatsHeld(glance.match, holderOf({ kind: "pupil", id: row.pupilId }));
  if (glance.facing.some(({ seat }) => !seats.includes(seat))) return wall;
  const mates = rows.filter(({ matchId }) => matchId === row.matchId);
  return Math.max(...mates.map(({ pupilId }) => work.answeredAt.get(pupilId) ?? 0));
}

function quietMs(sight: Sight, row: Participant): number {
  const { session, wall } = sight;
  // In a number talk, or between a tournament's rounds, sitting still is what was asked.
  if (session.pausedAt !== null || session.activity !== "tables") return 0;
  const since = [row.joinedAt, row.visitedAt, session.resumedAt].map((date) => date?.getTime() ?? 0);
  return wall - Math.max(...since, lastAnswerAt(sight, row));
}

function statusOf(row: Participant | undefined, glance: Glance | undefined): PupilStatus {
  if (!row) return "notJoined";
  if (row.takenOut) return "out";
  if (row.sharesWith !== null) return "sharing";
  if (row.serverId === null) return "away";
  if (!glance) return "waiting";
  return glance.over ? "finished" : "playing";
}

/** One pupil at a glance, and what Go and see should weigh, which is nothing unless they are at their device. */
export function viewPupil(sight: Sight, pupil: Pupil, name: string): { shown: LivePupil; evidence: Evidence | null } {
  const { id, avatar } = pupil;
  const row = sight.rows.find(({ pupilId }) => pupilId === id);
  const glance = sight.glances.get(row?.matchId ?? "");
  const [seat] = glance ? seatsHeld(glance.match, holderOf({ kind: "pupil", id })) : [];
  const visitedAt = row?.visitedAt?.getTime() ?? 0;
  const lately = sight.work.rows.filter((each) => each.pupilId === id && each.at > visitedAt);
  const slips = lately.filter(({ at, attempt }) => attempt.kind !== "target" && sight.wall - at < SLIPS_MS).length;
  // A visit answers for the wrong calls made before it, which the target in hand still lists.
  const facing = (glance?.facing ?? []).flatMap(({ seat: whose, attempt }) => {
    if (!glance || whose !== seat || attempt.kind !== "target") return [];
    const justSeen = sight.wall - visitedAt < SLIPS_MS;
    return [{ matchId: glance.match.id, attempt: justSeen ? { ...attempt, wrongSolutions: [] } : attempt }];
  });

  let status = statusOf(row, glance);
  const present = row && (status === "playing" || status === "finished" || status === "waiting");
  const quiet = present && status !== "waiting" ? quietMs(sight, row) : 0;
  const evidence = present ? { pupilId: id, attempts: [...lately, ...facing], quietMs: quiet } : null;
  if (evidence && isQuiet(evidence)) status = "stuck";
  else if (status === "playing" && slips >= 2) status = "slips";

  const { level, pace } = profileIn(sight.session, row, ownProfile(pupil));
  const score = glance?.scores.find((each) => each.seat === seat)?.score ?? 0;
  const match = glance ? { id: glance.match.id, game: glance.match.game, score } : null;
  const partnerId = row?.sharesWith ?? sight.rows.find(({ sharesWith }) => sharesWith === id)?.pupilId ?? null;
  const placed = Boolean(row?.placementId) && (row?.placementId !== row?.matchId || glance?.over === true);
  return { shown: { id, name, avatar, level, pace, status, slips, partnerId, match, placed }, evidence };
}
