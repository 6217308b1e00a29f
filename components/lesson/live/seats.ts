import type { LessonView, LivePupil } from "@/lib/server/sessions/view-types";

export function pupilsNamed({ pupils }: LessonView, ids: readonly (string | null)[]): LivePupil[] {
  return ids.flatMap((id) => pupils.find((pupil) => pupil.id === id) ?? []);
}

/** The most that can sit at this pupil's table. */
export function mostSeatsFor(view: LessonView, pupil: LivePupil | undefined): number {
  return pupil?.level === "early" ? view.mostEarlySeats : view.mostSeats;
}

/** Whether the pupil has a seat that the teacher can move. */
export function canMove(view: LessonView, pupil: LivePupil): boolean {
  const hasSeat = !["out", "sharing", "notJoined"].includes(pupil.status);
  return view.activity === "tables" && mostSeatsFor(view, pupil) > 1 && hasSeat;
}
