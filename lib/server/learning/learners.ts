import type { Day } from "@/lib/learning/calendar";
import { newLearner, type Learner } from "@/lib/learning/learner";
import type { Transaction } from "@/lib/server/db/client";
import { Prisma } from "@/lib/server/db/generated/client";
import { select } from "@/lib/server/db/sql";
import { inChunks } from "./bulk";
import { readFactRecord, standingsOf } from "./stored";

/** One row a pupil: through Prisma, a row for each of a few hundred facts would cost more than the move itself. */
async function factsOf(tx: Transaction, pupilIds: string[]): Promise<Map<string, string>> {
  const rows = await select<{ pupilId: string; facts: string }>(
    tx,
    Prisma.sql`
    SELECT "pupilId", string_agg("fact" || ' ' || "status" || ' ' || "tries", ';') AS "facts"
    FROM "PupilFact" WHERE "pupilId" IN (${Prisma.join(pupilIds)}) GROUP BY "pupilId"`,
  );
  return new Map(rows.map(({ pupilId, facts }) => [pupilId, facts]));
}

function readFacts(facts: string | undefined): Learner["facts"] {
  return Object.fromEntries(
    (facts?.split(";") ?? []).map((text) => {
      const [fact = "", status = "", tries = ""] = text.split(" ");
      return [fact, readFactRecord({ status, tries })];
    }),
  );
}

/** A learner for each pupil, in two statements. The caller has already checked who may see these pupils. */
export async function learnersOf(
  tx: Transaction,
  pupilIds: readonly string[],
  todayOf: (pupilId: string) => Day,
): Promise<Map<string, Learner>> {
  const learners = new Map<string, Learner>();
  for (const chunk of inChunks([...new Set(pupilIds)], 2)) {
    const standings = await standingsOf(tx, chunk);
    const facts = await factsOf(tx, chunk);
    for (const id of chunk) {
      let read: Learner["facts"] | undefined;
      learners.set(id, {
        ...newLearner(todayOf(id)),
        ...standings.get(id),
        // Most loads of a match deal nothing and judge nothing, as when its lesson is tended.
        get facts() {
          return (read ??= readFacts(facts.get(id)));
        },
        set facts(given) {
          read = given;
        },
      });
    }
  }
  return learners;
}
