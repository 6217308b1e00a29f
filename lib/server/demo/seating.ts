import { db } from "@/lib/server/db/client";
import { keepApart } from "@/lib/server/sessions/apart";
import type { DemoSchool } from "./school";

const AT_A_TABLE = 4;

/** Each class that plays at tables has its usual groups saved, and two pupils who are kept apart. */
export async function addSeating({ teacher, classes }: DemoSchool): Promise<void> {
  for (const { id: classId, pupils } of classes) {
    const ids = pupils.filter(({ profile }) => profile.level !== "early").map(({ id }) => id);
    const count = Math.ceil(ids.length / AT_A_TABLE);
    if (count < 2) continue;
    const groups = Array.from({ length: count }, (_, table) => ids.filter((_, at) => at % count === table));
    await db().grouping.create({ data: { classId, name: "Our usual tables", groups: JSON.stringify(groups) } });
    await keepApart(teacher, classId, { first: ids[0], second: ids[1] });
  }
}
