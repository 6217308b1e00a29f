import { z } from "zod";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { asTeacher } from "@/lib/server/auth/as";
import { idSchema, sessionParams, type SessionParams } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { Problem } from "@/lib/server/problem";
import { changeLesson } from "@/lib/server/sessions/change";
import { sceneOf, type Scene } from "./scene";
import { facesOf, sessionTopics, shownSession } from "./session";
import { followedTable, showableTables } from "./tables";

const changeSchema = sessionParams.extend({
  shows: z.enum(["lobby", "goal"]).optional(),
  /** Shows the table that is playing this match. */
  matchId: idSchema.optional(),
  topFive: z.boolean().optional(),
});

export type ProjectorChange = z.input<typeof changeSchema>;

export interface ProjectorState {
  classId: string;
  activity: string;
  showing: Scene["kind"];
  topFive: boolean;
  tables: { matchId: string; names: string[]; followed: boolean }[];
}

/** Changes what is given, and leaves the rest. */
export async function changeProjector(teacher: TeacherActor, change: ProjectorChange): Promise<void> {
  const { sessionId, shows, matchId, topFive } = changeSchema.parse(change);
  await changeLesson(teacher, sessionId, async ({ tx }, { pupils }) => {
    const seated = pupils.filter(({ match }) => match && match.id === matchId && match.table.chairs.length > 1);
    if (matchId !== undefined && seated.length === 0) {
      throw new Problem("notFound", "That table has moved on. Choose another.");
    }
    const table = seated.length > 0 && { shows: "table", following: JSON.stringify(seated.map(({ id }) => id)) };
    const data = { shows, topFive, ...table };
    await tx.projector.upsert({ where: { sessionId }, create: { sessionId, ...data }, update: data });
  });
}

/** For the teacher's own device: unlike the projector's feed, it says who sits where. */
export const projectorControlsFeed: Feed<SessionParams, ProjectorState> = {
  params: sessionParams,
  async read(actor, { sessionId }) {
    const session = await shownSession(asTeacher(actor), sessionId);
    const { classId, activity, projector } = session;
    const faces = await facesOf(classId);
    const followed = projector?.shows === "table" ? await followedTable(session) : null;
    const tables = (activity === "tables" ? await showableTables(sessionId) : []).map(({ match, pupilIds }) => ({
      matchId: match.id,
      names: pupilIds.flatMap((id) => faces.get(id)?.name ?? []),
      followed: match.id === followed?.id,
    }));
    return { classId, activity, showing: (await sceneOf(session)).kind, topFive: projector?.topFive ?? false, tables };
  },
  topics: sessionTopics,
  restMs: 500,
  refreshMs: 10_000,
};
