import { db } from "@/lib/server/db/client";
import type { School } from "@/lib/server/db/generated/client";

/** An installation serves one school, whose row is made when it is first written. */
export const THE_SCHOOL = { id: 1 };

export async function writeSchool(data: Partial<Omit<School, "id">>): Promise<void> {
  await db().school.upsert({ where: THE_SCHOOL, create: { ...THE_SCHOOL, ...data }, update: data });
}
