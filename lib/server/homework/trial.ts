import { z } from "zod";
import type { GameId } from "@/lib/games/list";
import { EMPTY_TALLY } from "@/lib/homework/tally";
import { taskFor } from "@/lib/homework/focus-reach";
import { nextTurn } from "@/lib/homework/task";
import { dayOf } from "@/lib/learning/calendar";
import { LEVELS } from "@/lib/learning/levels";
import { plainProfile } from "@/lib/learning/profile";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { idSchema } from "@/lib/server/id";
import { changeMatches } from "@/lib/server/matches/change";
import { holderOf } from "@/lib/server/matches/stored";
import { playersFor } from "./doing";
import { rowFor, taskOf } from "./rows";

export interface Trial {
  id: string;
  game: GameId;
}

const trialSchema = z.object({ sessionId: idSchema, level: z.enum(LEVELS), warmedUp: z.boolean() });

/** Deals the teacher what a new pupil of this level would get. It has no class, so no attempt is kept, and it is swept with guests' matches. */
export async function tryHomework(teacher: TeacherActor, details: unknown): Promise<Trial> {
  const { sessionId, level, warmedUp } = trialSchema.parse(details);
  return changeMatches(async (batch) => {
    const row = await rowFor(batch.tx, teacher, sessionId);
    const task = taskOf(row);
    const today = dayOf(batch.wall, row.session.class.timeZone);
    const profile = plainProfile(task.level ?? level);
    const turn = nextTurn(
      taskFor(task, profile),
      profile.level,
      { ...EMPTY_TALLY, warmedOn: warmedUp ? today : null },
      today,
    );
    const players = playersFor({ holder: holderOf(teacher), pupilId: null, profile }, turn);
    return { id: await batch.open({ ...turn, players, mode: "trial" }), game: turn.game };
  });
}
