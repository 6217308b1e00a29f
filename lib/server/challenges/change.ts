import type { z } from "zod";
import { stepsOf, writeExpression } from "@/lib/maths/expression";
import { wayOf } from "@/lib/maths/way";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { classOf } from "@/lib/server/classes/access";
import { sessionParams } from "@/lib/server/id";
import type { Batch } from "@/lib/server/matches/batch";
import type { StoredMatch } from "@/lib/server/matches/stored";
import { Problem } from "@/lib/server/problem";
import { changeLesson } from "@/lib/server/sessions/change";
import type { Lesson } from "@/lib/server/sessions/lesson";
import { liveSessionIn } from "@/lib/server/sessions/past";
import { openMatches, sendTo } from "@/lib/server/sessions/seat";
import { startSession } from "@/lib/server/sessions/start";
import { dealSchema, waysOf, type Deal } from "./deal";
import { loadChallenge, talkSchema, workingFor, type Talk, type Working } from "./stored";

const talkChangeSchema = sessionParams.extend(talkSchema.partial().shape);

export type TalkChange = z.input<typeof talkChangeSchema>;

function isEarlyLearners({ game, table }: StoredMatch): boolean {
  return game !== "get-it" && table.chairs.every(({ seat }) => seat.bot !== null || seat.level === "early");
}

/** Ends every game but the early learners', keeping what was done, and leaves its pupils waiting for `activity`. */
async function moveClassTo(batch: Batch, lesson: Lesson, activity: "challenge" | "tables"): Promise<void> {
  const sessionId = lesson.session.id;
  for (const match of await openMatches(batch, sessionId)) {
    if (!isEarlyLearners(match)) batch.sendSafely(match, { type: "finish" });
  }
  const movers = lesson.pupils.filter(({ match }) => !match || !isEarlyLearners(match));
  await sendTo(batch, lesson, movers, null);
  await batch.tx.session.update({ where: { id: sessionId }, data: { activity } });
  await leaveLobby(batch, sessionId);
}

async function leaveLobby({ tx }: Batch, sessionId: string): Promise<void> {
  await tx.projector.updateMany({ where: { sessionId, shows: "lobby" }, data: { shows: "goal" } });
}

/**
 * G29: gives the class this deal, in its live session or else in a new one, and answers the session's id. A second press
 * changes nothing.
 */
export async function startChallenge(teacher: TeacherActor, classId: string, given: Deal): Promise<string> {
  await classOf(teacher, classId);
  const deal = dealSchema.parse(given);
  const solved = waysOf(deal).map((way): Working => {
    return { key: wayOf(way), solution: writeExpression(way), steps: stepsOf(way) };
  });
  if (solved.length === 0) throw new Problem("invalid", `No way to make ${deal.target} from those cards was found.`);
  const running = await liveSessionIn(teacher, classId);
  const sessionId = running ?? (await startSession(teacher, classId, { game: "get-it", level: null, options: {} }));
  await changeLesson(teacher, sessionId, async (batch, lesson) => {
    const { activity } = lesson.session;
    if (activity === "tournament") throw new Problem("conflict", "The class is in a tournament. End that first.");
    const cards = deal.cards.join(" ");
    const before = await batch.tx.challenge.findUnique({ where: { sessionId } });
    if (activity === "challenge" && before?.cards === cards && before.target === deal.target) return;
    await moveClassTo(batch, lesson, "challenge");
    const talk: Talk = { picks: [], shown: 0, named: false };
    const json = { solved: JSON.stringify(solved), talk: JSON.stringify(talk) };
    const data = { cards, target: deal.target, startedAt: new Date(batch.wall), ...json };
    await batch.tx.challenge.upsert({ where: { sessionId }, create: { sessionId, ...data }, update: data });
    // Nobody has joined a new lesson yet, so the class needs the code before the deal.
    if (running === null)
      await batch.tx.projector.upsert({ where: { sessionId }, create: { sessionId, shows: "lobby" }, update: {} });
  });
  return sessionId;
}

export function endChallenge(teacher: TeacherActor, sessionId: string): Promise<void> {
  return changeLesson(teacher, sessionId, async (batch, lesson) => {
    if (lesson.session.activity === "challenge") await moveClassTo(batch, lesson, "tables");
  });
}

/** Changes what is given, and leaves the rest. Steps are a count, not "one more", so a press sent twice moves once. */
export async function changeTalk(teacher: TeacherActor, change: TalkChange): Promise<void> {
  const { sessionId, ...given } = talkChangeSchema.parse(change);
  await changeLesson(teacher, sessionId, async (batch, { session }) => {
    const challenge = session.activity === "challenge" ? await loadChallenge(batch.tx, sessionId) : null;
    if (!challenge) throw new Problem("notFound", "That challenge is over.");
    if (given.picks?.some((pick) => !workingFor(challenge, pick))) {
      throw new Problem("notFound", "That way is not one of this deal’s.");
    }
    const { picks = challenge.talk.picks, shown = challenge.talk.shown, named = challenge.talk.named } = given;
    const steps = picks.flatMap((pick) => workingFor(challenge, pick)?.steps ?? []).length;
    const talk: Talk = { picks, shown: Math.min(shown, steps), named };
    await batch.tx.challenge.update({ where: { sessionId }, data: { talk: JSON.stringify(talk) } });
    if (picks.length > 0) await leaveLobby(batch, sessionId);
  });
}
