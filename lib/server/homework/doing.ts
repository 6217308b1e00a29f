import type { GameId } from "@/lib/games/list";
import { gameIdSchema } from "@/lib/games/settings-for";
import { taskFor } from "@/lib/homework/focus-reach";
import { isDone, isOwed } from "@/lib/homework/status";
import { nextTurn, type Turn } from "@/lib/homework/task";
import { dayOf } from "@/lib/learning/calendar";
import { DAY_MS } from "@/lib/learning/durations";
import { plainProfile } from "@/lib/learning/profile";
import type { PupilActor } from "@/lib/server/auth/actor";
import { asPupil } from "@/lib/server/auth/as";
import { profileOf } from "@/lib/server/classes/profile";
import { db } from "@/lib/server/db/client";
import { sessionParams, type SessionParams } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { changeMatches } from "@/lib/server/matches/change";
import type { PersonPlan, PlayerPlan } from "@/lib/server/matches/plan";
import { holderOf } from "@/lib/server/matches/stored";
import { Problem } from "@/lib/server/problem";
import { profileAt } from "@/lib/server/sessions/lesson";
import { stale } from "@/lib/server/signals";
import { keep } from "./audience";
import { topicOf } from "./credit";
import { homeworkGiven, type PupilHomework } from "./lists";
import { NO_SUCH_HOMEWORK, tallyIn, taskOf, WITH_SESSION } from "./rows";

/** Late work is accepted at any time, but after this long it no longer waits on the home page. */
const LATE_SHOWN_MS = 14 * DAY_MS;

export interface Doing extends PupilHomework {
  match: { id: string; game: GameId; over: boolean } | null;
}

/** What a pupil's home page leads with: work still in time, then late work, then what is done and not yet past. */
export async function homeworkToDo(
  { id: pupilId, classId }: PupilActor,
  now: number = Date.now(),
): Promise<PupilHomework[]> {
  const lately = { gte: new Date(now - LATE_SHOWN_MS) };
  const where = { OR: [{ dueAt: lately }, { assignments: { some: { pupilId, extendedTo: lately } } }] };
  const all = await homeworkGiven({ classId, pupilId }, where, now);
  const owed = all.filter(({ work }) => isOwed(work.status));
  return [
    ...owed.filter(({ work }) => !work.overdue),
    ...owed.filter(({ work }) => work.overdue).reverse(),
    ...all.filter(({ work }) => isDone(work.status) && !work.overdue),
  ];
}

export async function doingOf({ id: pupilId, classId }: PupilActor, sessionId: string): Promise<Doing> {
  const [homework] = await homeworkGiven({ classId, pupilId }, { sessionId }, Date.now());
  if (!homework) throw new Problem("notFound", NO_SUCH_HOMEWORK);
  const assignment = await db().assignment.findFirst({ where: { sessionId, pupilId }, select: { matchId: true } });
  const id = assignment?.matchId;
  const match = id ? await db().match.findUnique({ where: { id }, select: { game: true, finishedAt: true } }) : null;
  if (!id || !match) return { ...homework, match: null };
  return { ...homework, match: { id, game: gameIdSchema.parse(match.game), over: match.finishedAt !== null } };
}

export const doingFeed: Feed<SessionParams, Doing> = {
  params: sessionParams,
  read: (actor, { sessionId }) => doingOf(asPupil(actor), sessionId),
  topics: (actor) => [topicOf(actor.id), `class:${asPupil(actor).classId}`],
  // Midnight begins a new day's minutes.
  refreshMs: 60_000,
};

export function playersFor(person: PersonPlan, { bots }: Turn): PlayerPlan[] {
  return [person, ...bots.map((bot) => ({ bot, profile: plainProfile(person.profile.level) }))];
}

/** Deals the next match unless one is under way, so two devices or two presses arrive at the same table. */
export async function carryOn(pupil: PupilActor, details: unknown): Promise<void> {
  const { sessionId } = sessionParams.parse(details);
  await doingOf(pupil, sessionId);
  await changeMatches(async (batch) => {
    const { tx, wall } = batch;
    // A write, so that one server at a time deals for this pupil on any database.
    const assignment = await keep(tx, sessionId, pupil.id, { pupilId: pupil.id });
    const [current] = await batch.load(assignment.matchId ? [assignment.matchId] : []);
    if (current?.finishedAt === null) return;
    const row = await tx.homework.findUniqueOrThrow({ where: { sessionId }, include: WITH_SESSION });
    const task = taskOf(row);
    const profile = profileAt(profileOf(await tx.pupil.findUniqueOrThrow({ where: { id: pupil.id } })), task.level);
    const turn = nextTurn(
      taskFor(task, profile),
      profile.level,
      tallyIn(assignment),
      dayOf(wall, row.session.class.timeZone),
    );
    const players = playersFor({ holder: holderOf(pupil), pupilId: pupil.id, profile }, turn);
    const matchId = await batch.open({ ...turn, players, mode: "homework", classId: pupil.classId, sessionId });
    await keep(tx, sessionId, pupil.id, { matchId });
    batch.afterCommit(() => stale(topicOf(pupil.id)));
  });
}
