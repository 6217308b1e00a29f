import { z } from "zod";
import { MINUTE_MS } from "@/lib/learning/durations";
import { grouped } from "@/lib/learning/insight/grouped";
import { goAndSee } from "@/lib/learning/lesson/go-and-see";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { asTeacher } from "@/lib/server/auth/as";
import type { Participant, Session } from "@/lib/server/db/generated/client";
import { idSchema } from "@/lib/server/id";
import type { Feed } from "@/lib/server/live/feed";
import { earlyPlanOf } from "./early";
import { headingOf, sessionOf } from "./past";
import { seatingSchema, seatsFor } from "./room";
import { isRecent, sightOf, type Sighting } from "./sighting";
import { viewPupil, type Sight } from "./view-pupil";
import type { LessonView, LiveTable } from "./view-types";

/** Under another activity, a table is any match with more than one seat. */
function tablesIn({ session, rows, glances }: Sight): LiveTable[] {
  const numbered = session.activity === "tables";
  const shared = (id: string | null): boolean => (glances.get(id ?? "")?.match.table.chairs.length ?? 0) > 1;
  const keyOf = ({ tableNumber, matchId }: Participant): number | string | null =>
    numbered ? tableNumber : shared(matchId) ? matchId : null;
  const seated = rows.filter((row) => !row.takenOut && row.sharesWith === null && keyOf(row) !== null);
  const tables = [...grouped(seated, keyOf)].map(([key, members], index): LiveTable => {
    const match = members.map(({ matchId }) => glances.get(matchId ?? "")).find((each) => each?.over === false)?.match;
    const bots = match?.table.chairs.flatMap(({ seat }) => (seat.presence === "left" ? [] : (seat.bot ?? [])));
    return {
      number: typeof key === "number" ? key : index + 1,
      pupilIds: members.map(({ pupilId }) => pupilId),
      match: match && bots ? { id: match.id, game: match.game, bots } : null,
    };
  });
  return tables.sort((a, b) => a.number - b.number);
}

function timeLeft({ activity, minutes, endsAt, pausedAt }: Session, wall: number): number | null {
  if (activity === "lobby") return minutes && minutes * MINUTE_MS;
  return endsAt && Math.max(0, endsAt.getTime() - (pausedAt?.getTime() ?? wall));
}

function viewOf(sight: Sighting): LessonView & { classId: string } {
  const { session, wall, rows, glances, register, names, work } = sight;
  const { classId, activity, pausedAt, tableSize, earlyTableSize, stayTogether } = session;
  const workOf = grouped(work.rows, ({ pupilId }) => pupilId);
  const seen = register.map((pupil) => {
    const own = { answeredAt: work.answeredAt, rows: workOf.get(pupil.id) ?? [] };
    return viewPupil({ session, wall, rows, glances, work: own }, pupil, names.get(pupil.id) ?? pupil.name);
  });
  const heading = headingOf(session);
  return {
    ...heading,
    classId,
    activity,
    paused: pausedAt !== null,
    leftMs: timeLeft(session, wall),
    tableChoices: { seating: seatingSchema.parse(session.seating), tableSize, earlyTableSize, stayTogether },
    mostSeats: seatsFor(heading).max,
    mostEarlySeats: earlyPlanOf({ ...heading, session }).max,
    pictureEntry: register.some(({ level }) => level === "early") ? session.pictureEntry : null,
    pupils: seen.map(({ shown }) => shown),
    tables: tablesIn(sight),
    goAndSee: goAndSee(seen.flatMap(({ evidence }) => evidence ?? [])),
  };
}

export async function lessonView(teacher: TeacherActor, sessionId: string): Promise<LessonView & { classId: string }> {
  return viewOf(await sightOf(await sessionOf(teacher, sessionId)));
}

export const lessonFeed: Feed<{ sessionId: string }, LessonView & { classId: string }> = {
  params: z.object({ sessionId: idSchema }),
  read: (actor, { sessionId }) => lessonView(asTeacher(actor), sessionId),
  reader() {
    let last: Sighting | undefined;
    return {
      async read(actor, { sessionId }, stale) {
        const onlyMoves = stale !== null && [...stale].every((topic) => topic === `session:${sessionId}`);
        // A teacher who loses the class is disconnected, so between moves the session need not be asked for again.
        const session =
          onlyMoves && last && isRecent(last) ? last.session : await sessionOf(asTeacher(actor), sessionId);
        last = await sightOf(session, last, onlyMoves);
        return viewOf(last);
      },
    };
  },
  topics: (_actor, { sessionId }, { classId, pupils }) => [
    `session:${sessionId}`,
    // Stale with the session, when the cause is anything but a move.
    `roll:${sessionId}`,
    `class:${classId}`,
    ...pupils.map(({ id }) => `pupil:${id}` as const),
  ],
  restMs: 600,
  // Being stuck is something that happens with no move made.
  refreshMs: 5000,
};
