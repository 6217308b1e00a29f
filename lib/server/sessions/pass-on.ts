import { WARM_UP } from "@/lib/games/roles";
import type { SeatId } from "@/lib/games/seat";
import { chairOf } from "@/lib/games/table/table";
import { profileSchema } from "@/lib/learning/profile";
import type { Batch } from "@/lib/server/matches/batch";
import { seatsHeld } from "@/lib/server/matches/stored";
import { everyoneIn, type Lesson, type LessonPupil } from "./lesson";
import { note, openMatches, playingIn, withdraw } from "./seat";

/** The pupil's table plays on without them until they are back. */
export function standAside(batch: Batch, pupil: LessonPupil): void {
  const match = playingIn(pupil);
  if (!match) return;
  const isHere = (seat: SeatId): boolean => chairOf(match.table, seat)?.seat.presence === "here";
  const seats = seatsHeld(match, pupil.plan.holder).filter(isHere);
  if (seats.length > 0) batch.sendSafely(match, { type: "away", seats });
}

function wasEarlyIn(profile: string): boolean {
  return profileSchema.safeParse(JSON.parse(profile)).data?.level === "early";
}

async function passOnProfile(batch: Batch, lesson: Lesson, pupil: LessonPupil): Promise<void> {
  const { row, ownLevel, plan } = pupil;
  const [before, profile] = [row.profile, JSON.stringify(plan.profile)];
  if (before === profile && row.ownLevel === ownLevel) return;
  const level = row.ownLevel !== null && row.ownLevel !== ownLevel ? ownLevel : row.level;
  await note(batch, [pupil], { profile, ownLevel, level });
  const match = playingIn(pupil);
  const isEarly = plan.profile.level === "early";
  // Between games too, a table is for early learners or for the others.
  if (!match && before !== null && wasEarlyIn(before) !== isEarly) await note(batch, [pupil], { tableNumber: null });
  if (!match || before === profile) return;
  for (const seat of seatsHeld(match, plan.holder)) {
    const wasEarly = chairOf(match.table, seat)?.seat.level === "early";
    // Early learners have a game of their own, so to become one or to stop being one is to change games.
    if (wasEarly !== isEarly && match.game !== WARM_UP) await withdraw(batch, lesson, [pupil]);
    else batch.sendSafely(match, { type: "change", seat, profile: plan.profile });
  }
}

async function passOnPartner(batch: Batch, pupil: LessonPupil): Promise<void> {
  const match = playingIn(pupil);
  const { holder, partnerId = null } = pupil.plan;
  const row = match?.seats.find(({ seat }) => seatsHeld(match, holder).includes(seat));
  if (!match || !row || row.partnerId === partnerId) return;
  await batch.tx.seat.updateMany({ where: { matchId: match.id, seat: row.seat }, data: { partnerId } });
  row.partnerId = partnerId;
  // So that the table's screens are sent the new name.
  batch.sendSafely(match, { type: "tick" });
}

/** Makes the matches agree with the session and the register, whatever the class is doing and however they changed. */
export async function passOnChanges(batch: Batch, lesson: Lesson): Promise<void> {
  const gone = lesson.aside.filter(({ match, enrolled, row }) => match && (!enrolled || row.sharesWith !== null));
  if (gone.length > 0) await withdraw(batch, lesson, gone);
  for (const pupil of everyoneIn(lesson)) {
    await passOnProfile(batch, lesson, pupil);
    await passOnPartner(batch, pupil);
    if (pupil.row.takenOut) standAside(batch, pupil);
  }
  const paused = lesson.session.pausedAt !== null;
  for (const match of await openMatches(batch, lesson.session.id)) {
    if (match.table.paused !== paused) batch.sendSafely(match, { type: "pause", paused });
  }
}
