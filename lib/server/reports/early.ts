import { EARLY_GAME } from "@/lib/games/roles";
import { addDays, dayOf } from "@/lib/learning/calendar";
import { isReadyForMore, nextStepUp, type StepUp } from "@/lib/learning/early-stage";
import { figuresOf, type Figures } from "@/lib/learning/figures";
import { LATELY_DAYS } from "@/lib/learning/insight/attention";
import { earlyNumberOf, type EarlyNumber } from "@/lib/learning/insight/early";
import type { Profile } from "@/lib/learning/profile";
import { sumTotals } from "@/lib/learning/totals";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { classOf } from "@/lib/server/classes/access";
import { profileOf } from "@/lib/server/classes/profile";
import { db } from "@/lib/server/db/client";
import { membersOf } from "@/lib/server/homework/audience";
import type { PupilSummary } from "./class-report";
import { factsByPupil } from "./facts";
import type { Subject } from "./subject";

export interface ReadyPupil {
  classId: string;
  id: string;
  name: string;
  avatar: string;
  step: StepUp;
  /** The play that says so. */
  lately: Figures;
}

/** The early learners whose recent First Get It! has been easy for them, each with the next step. */
export async function readyToMoveOn(
  teacher: TeacherActor,
  classId: string,
  now: number = Date.now(),
): Promise<ReadyPupil[]> {
  const { timeZone } = await classOf(teacher, classId);
  const early = (await membersOf(db(), classId)).filter(({ level }) => level === "early");
  if (early.length === 0) return [];
  const days = await db().dayTotal.findMany({
    where: { classId, day: { gt: addDays(dayOf(now, timeZone), -LATELY_DAYS) }, game: EARLY_GAME, level: "early" },
  });
  return early.flatMap((member) => {
    const { id, displayName, avatar, stagedAt } = member;
    // The day of a change is left out, since some of its play came before the change.
    const stagedOn = stagedAt ? dayOf(stagedAt.getTime(), timeZone) : "";
    const own = days.filter(({ pupilId, day }) => pupilId === id && day > stagedOn);
    const [step, lately] = [nextStepUp(profileOf(member)), figuresOf(sumTotals(own))];
    const isReady = step !== null && isReadyForMore(lately, new Set(own.map(({ day }) => day)).size);
    return isReady ? [{ classId, id, name: displayName, avatar, step, lately }] : [];
  });
}

/** What each of the subject's early learners plays with now. */
export async function earlyProfiles({ roll }: Subject): Promise<Map<string, Profile>> {
  const ids = roll.filter(({ level }) => level === "early").map(({ id }) => id);
  const pupils = ids.length > 0 ? await db().pupil.findMany({ where: { id: { in: ids } } }) : [];
  return new Map(pupils.map((pupil) => [pupil.id, profileOf(pupil)]));
}

export interface EarlyRow {
  pupil: PupilSummary;
  profile: Profile;
  number: EarlyNumber;
}

/** A row for each of these pupils who is an early learner and still in the class. */
export async function earlyRows(subject: Subject, pupils: readonly PupilSummary[]): Promise<EarlyRow[]> {
  const profiles = await earlyProfiles(subject);
  const early = pupils.filter(({ id, removed }) => !removed && profiles.has(id));
  return (await factsByPupil(early, subject.range)).flatMap(({ pupil, after }) => {
    const profile = profiles.get(pupil.id);
    return profile ? [{ pupil, profile, number: earlyNumberOf(after) }] : [];
  });
}
