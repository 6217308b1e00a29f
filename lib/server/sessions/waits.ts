import { WARM_UP } from "@/lib/games/roles";
import { MINUTE_MS } from "@/lib/learning/durations";
import type { LessonPupil } from "./lesson";
import type { Room } from "./room";
import { isOver } from "./seat";

/** Pupils arrive within moments of each other. Waiting this long lets them sit together. */
const GATHER_MS = 4000;
/** Where tables change after each match, it takes longer for a second one to finish. */
const MIX_MS = 10_000;
/** A pupil's screen leaves a shared result by itself a little sooner than this. */
const RESULT_MS = 18_000;
/** A game for two cannot be joined once it has begun, so a classmate is worth a wait. */
const COMPANY_MS = 15_000;
/** After this long with nobody new, whoever has not joined is taken to be absent. */
const ARRIVING_MS = 60_000;
const OPENING_MS = 3 * MINUTE_MS;

export function isWaiting({ connected, match }: LessonPupil): boolean {
  return connected && !match;
}

/** Whether more of the class can be expected at any moment: still signing in, or in their warm-up. */
export async function isArriving({ batch, lesson }: Room): Promise<boolean> {
  const { classId, startedAt, warmUp } = lesson.session;
  if (warmUp && lesson.pupils.some(({ connected, match }) => connected && match?.game === WARM_UP)) return true;
  const joined = [...lesson.pupils, ...lesson.aside].filter(({ enrolled }) => enrolled);
  const lately = joined.filter(({ row }) => batch.wall - row.joinedAt.getTime() < ARRIVING_MS);
  if (lately.length < 2 && batch.wall - startedAt.getTime() > OPENING_MS) return false;
  return joined.length < (await batch.tx.enrolment.count({ where: { classId, removedAt: null } }));
}

/** In a game for two, whether the other has been left with a bot more often than this pupil. */
function isOwedCompany({ rules }: Room, other: LessonPupil, { row }: LessonPupil): boolean {
  const hadBot = other.match?.table.chairs.some(({ seat }) => seat.bot !== null) ?? false;
  return rules.max === rules.min && hadBot && other.row.botGames > row.botGames;
}

/** Nobody is seated while a table-mate is still looking at their result, or an odd one out who is owed a classmate. */
export function heldUntil(room: Room, pupil: LessonPupil): number {
  const mates = room.at(pupil.row.tableNumber);
  const looking = room.lesson.pupils.filter(
    (other) => other.connected && (mates.includes(other) || isOwedCompany(room, other, pupil)),
  );
  const ends = looking.flatMap(({ match }) => (match && isOver(match) ? (match.finishedAt?.getTime() ?? []) : []));
  return ends.length > 0 ? Math.max(...ends) + RESULT_MS : 0;
}

/** When a pupil has waited long enough for others to sit with. */
export function seatedAt(room: Room, pupil: LessonPupil, arriving: boolean): number {
  const { pupils, session } = room.lesson;
  const since = pupil.waitingSince ?? 0;
  const nobodyToCome = !arriving && pupils.every((other) => isWaiting(other) || !room.takes(other));
  if (nobodyToCome) return since;
  if (pupil.row.tableNumber === null) return since + GATHER_MS;
  return session.stayTogether ? since : since + MIX_MS;
}

/** How long the odd one out waits before playing a bot: only if it is not their turn to, or others are on their way. */
export function lonelyUntil(room: Room, pupil: LessonPupil, arriving: boolean): number {
  const others = room.lesson.pupils.filter(({ connected, match, row }) => connected && match && row.tableNumber);
  const worthIt = arriving || others.some(({ row }) => row.botGames <= pupil.row.botGames && pupil.row.botGames > 0);
  return worthIt ? (pupil.waitingSince ?? 0) + COMPANY_MS : 0;
}
