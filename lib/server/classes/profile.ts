import type { Level } from "@/lib/learning/levels";
import { profileSchema, type Profile } from "@/lib/learning/profile";
import type { Pupil } from "@/lib/server/db/generated/client";

export function profileOf(pupil: Pick<Pupil, keyof Profile>): Profile {
  return profileSchema.parse({ ...pupil, operations: pupil.operations === null ? null : [...pupil.operations] });
}

/** What to store when a pupil changes level. What was narrowed, and what showed them ready, belonged to the old one. */
export function startingAt(level: Level): Pick<Pupil, "level" | "operations" | "targetCap" | "stagedAt"> {
  return { level, operations: null, targetCap: null, stagedAt: new Date() };
}
