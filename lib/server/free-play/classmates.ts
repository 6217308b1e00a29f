import { shortNames } from "@/lib/roster/display-names";
import { facesOf, type Face } from "@/lib/server/classes/faces";

export type Classmate = Face;

/** The whole class, named as they know one another. Someone with no class has nobody. */
export async function classmatesIn(classId: string | null): Promise<Classmate[]> {
  return classId === null ? [] : facesOf(classId, shortNames);
}
