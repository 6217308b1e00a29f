import { z } from "zod";
import { MINUTE_MS } from "@/lib/learning/durations";
import { asTeacher } from "@/lib/server/auth/as";
import { challengeScene, type ChallengeScene } from "@/lib/server/challenges/scene";
import { db } from "@/lib/server/db/client";
import { sessionParams, type SessionParams } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { liveSessionIn } from "@/lib/server/sessions/past";
import { earnedIn, topOf, type Goal } from "./goal";
import { facesOf, sessionTopics, shownSession, type Face, type ShownSession } from "./session";

/** Someone is always off school, so the lobby does not wait for the whole class for longer than this. */
const ARRIVING_MS = 3 * MINUTE_MS;

const showsSchema = z.enum(["lobby", "goal", "table"]).nullish();

export type Scene =
  /** While `held`, nobody plays until the teacher presses Begin. */
  | { kind: "lobby"; arrived: Face[]; held: boolean }
  /** `top` is null while the top five is off. */
  | { kind: "goal"; goal: Goal; top: (Face & { stars: number })[] | null }
  | { kind: "table"; goal: Goal }
  | ChallengeScene
  | { kind: "tournament" }
  | { kind: "eyesUp" }
  | { kind: "ending"; goal: Goal };

/** All that the projector is sent. Each scene is built from what the class may see, and carries nothing else. */
export interface Projection {
  classId: string;
  className: string;
  code: string;
  scene: Scene;
  /** Once this lesson has ended: the one that the class is in now, which the projector goes on to. */
  nextId?: string | null;
}

export async function sceneOf(session: ShownSession): Promise<Scene> {
  if (session.endedAt) return { kind: "ending", goal: (await earnedIn(session)).goal };
  const shows = showsSchema.parse(session.projector?.shows);
  const faces = await facesOf(session.classId);
  const challenge = session.activity === "challenge" && shows !== "lobby" ? await challengeScene(session, faces) : null;
  // A teacher stops the class in order to talk, so the talk stays up.
  if (challenge?.kind === "talk") return challenge;
  if (session.pausedAt) return { kind: "eyesUp" };
  if (challenge) return challenge;
  if (session.activity === "tournament" && shows !== "lobby") return { kind: "tournament" };

  const joined = await db().participant.findMany({
    where: { sessionId: session.id, takenOut: false, pupilId: { in: [...faces.keys()] } },
    select: { pupilId: true, joinedAt: true },
    orderBy: [{ joinedAt: "asc" }, { pupilId: "asc" }],
  });
  const { goal, own } = await earnedIn(session);
  const sinceFirst = Date.now() - (joined[0]?.joinedAt.getTime() ?? Infinity);
  const underWay = goal.stars > 0 && (joined.length === faces.size || sinceFirst > ARRIVING_MS);
  const kind = shows ?? (underWay ? "goal" : "lobby");
  if (kind === "table") return { kind, goal };
  const held = session.activity === "lobby";
  if (kind === "lobby") return { kind, held, arrived: joined.flatMap(({ pupilId }) => faces.get(pupilId) ?? []) };
  const players = joined.flatMap(({ pupilId }) => {
    const face = faces.get(pupilId);
    return face ? [{ ...face, stars: own.get(pupilId) ?? 0 }] : [];
  });
  return { kind, goal, top: session.projector?.topFive ? topOf(players) : null };
}

export const projectorFeed: Feed<SessionParams, Projection> = {
  params: sessionParams,
  async read(actor, { sessionId }) {
    const session = await shownSession(asTeacher(actor), sessionId);
    const { id: classId, name: className, code } = session.class;
    const nextId = session.endedAt ? await liveSessionIn(asTeacher(actor), classId) : null;
    return { classId, className, code, nextId, scene: await sceneOf(session) };
  },
  topics: sessionTopics,
  restMs: 300,
  refreshMs: 10_000,
};
