import type { TeacherActor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import { Problem } from "@/lib/server/problem";
import { signals } from "@/lib/server/signals";
import { THE_SCHOOL, writeSchool } from "./row";

export async function guestsAllowed(): Promise<boolean> {
  const school = await db().school.findUnique({ where: THE_SCHOOL, select: { guestsAllowed: true } });
  return school?.guestsAllowed ?? true;
}

export async function setGuestsAllowed(admin: TeacherActor, allowed: boolean): Promise<void> {
  if (!admin.isAdmin) throw new Problem("forbidden", "Only the administrator can change this.");
  await writeSchool({ guestsAllowed: allowed });
  if (!allowed) signals().emit("guestsTurnedOff");
}
