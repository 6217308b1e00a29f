import { db } from "@/lib/server/db/client";
import { byName } from "./order";

export interface Face {
  id: string;
  name: string;
  avatar: string;
}

/** The class in order of name, each under the name that `naming` gives. The caller has checked who may see it. */
export async function facesOf(classId: string, naming: (pupils: Face[]) => Map<string, string>): Promise<Face[]> {
  const pupils = await db().pupil.findMany({
    where: { enrolments: { some: { classId, removedAt: null } } },
    select: { id: true, name: true, avatar: true },
  });
  const names = naming(pupils);
  return pupils.map((pupil) => ({ ...pupil, name: names.get(pupil.id) ?? pupil.name })).sort(byName);
}
