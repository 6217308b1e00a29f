import { z } from "zod";
import type { AnySettings } from "@/lib/games/contract";
import type { GameId } from "@/lib/games/list";
import { gameIdSchema } from "@/lib/games/settings-for";
import { settingsSchema } from "@/lib/games/table/table";
import { LEVELS, type Level } from "@/lib/learning/levels";
import { plainProfile, type Profile } from "@/lib/learning/profile";
import { profileOf } from "@/lib/server/classes/profile";
import type { Participant, Pupil, Session } from "@/lib/server/db/generated/client";
import type { Batch } from "@/lib/server/matches/batch";
import type { PersonPlan } from "@/lib/server/matches/plan";
import { holderOf, type StoredMatch } from "@/lib/server/matches/stored";
import { participantsOf, registerOf } from "./roll";

/** A pupil who has joined a live session. */
export interface LessonPupil {
  id: string;
  /** Their place in any match of this session, at the session's level. */
  plan: PersonPlan;
  connected: boolean;
  /** The match that they are playing, or whose result they are looking at. */
  match: StoredMatch | null;
  /** Set while they have no match. */
  waitingSince: number | null;
  ownLevel: Level;
  enrolled: boolean;
  row: Participant;
}

/** A live session that has not ended, as one transaction sees it. */
export interface Lesson {
  session: Session;
  game: GameId;
  options: AnySettings;
  /** Those who can be given a seat. */
  pupils: LessonPupil[];
  /** Those who cannot: taken out, sharing a classmate's seat, or removed from the class. */
  aside: LessonPupil[];
}

const levelSchema = z.enum(LEVELS).nullable();
const groupsSchema = z.array(z.array(z.string()));

export function readGroups(json: string): string[][] {
  return groupsSchema.parse(JSON.parse(json));
}

export function choicesOf(session: Session): { game: GameId; level: Level | null; options: AnySettings } {
  const options = settingsSchema.parse(JSON.parse(session.options));
  return { game: gameIdSchema.parse(session.game), level: levelSchema.parse(session.level), options };
}

/** A pupil whose settings cannot be read still gets a game, and holds up nobody else's. */
export function ownProfile(pupil: Pupil): Profile {
  try {
    return profileOf(pupil);
  } catch {
    return plainProfile("white");
  }
}

/** A level set for everyone brings its own operations and targets. A pupil's pace is theirs at any level. */
export function profileAt(own: Profile, level: Level | null): Profile {
  return level === null || level === own.level ? own : { ...plainProfile(level), pace: own.pace };
}

export function profileIn(session: Session, row: Participant | undefined, own: Profile): Profile {
  // A change made on the Pupils tab in mid-lesson is meant for now, whatever was set for everyone.
  if (session.level === null || (row?.ownLevel && row.ownLevel !== own.level)) return own;
  return profileAt(own, levelSchema.catch(null).parse(row?.level ?? session.level));
}

export async function loadLesson(batch: Batch, session: Session): Promise<Lesson> {
  const rows = await participantsOf(batch.tx, session.id);
  const register = new Map((await registerOf(batch.tx, session.classId)).map((pupil) => [pupil.id, pupil]));
  const goneIds = rows.flatMap(({ pupilId }) => (register.has(pupilId) ? [] : pupilId));
  const gone = goneIds.length > 0 ? await batch.tx.pupil.findMany({ where: { id: { in: goneIds } } }) : [];
  const matches = await batch.load(rows.flatMap(({ matchId }) => matchId ?? []));
  const everyone = rows.flatMap((row): LessonPupil | [] => {
    const id = row.pupilId;
    const pupil = register.get(id) ?? gone.find((each) => each.id === id);
    if (!pupil) return [];
    const own = ownProfile(pupil);
    const match = matches.find((each) => each.id === row.matchId) ?? null;
    const partnerId = rows.find(({ sharesWith }) => sharesWith === id)?.pupilId ?? null;
    return {
      id,
      plan: { holder: holderOf({ kind: "pupil", id }), pupilId: id, partnerId, profile: profileIn(session, row, own) },
      connected: row.serverId !== null,
      match,
      waitingSince: match ? null : (row.waitingSince?.getTime() ?? 0),
      ownLevel: own.level,
      enrolled: register.has(id),
      row,
    };
  });
  const pupils = everyone.filter(({ enrolled, row }) => enrolled && !row.takenOut && row.sharesWith === null);
  const { game, options } = choicesOf(session);
  return { session, game, options, pupils, aside: everyone.filter((pupil) => !pupils.includes(pupil)) };
}

export function everyoneIn({ pupils, aside }: Lesson): LessonPupil[] {
  return [...pupils, ...aside];
}
