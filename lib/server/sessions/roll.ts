// Read each time that a lesson is tended. Through Prisma's models, thirty rows cost more than all the rest of that.
import type { Transaction } from "@/lib/server/db/client";
import { Prisma, type Participant, type Pupil } from "@/lib/server/db/generated/client";
import { select } from "@/lib/server/db/sql";

/** The pupils who are in the class now, in no order. */
export function registerOf(tx: Transaction, classId: string): Promise<Pupil[]> {
  return select(
    tx,
    Prisma.sql`SELECT p.* FROM "Enrolment" AS e JOIN "Pupil" AS p ON p."id" = e."pupilId"
      WHERE e."classId" = ${classId} AND e."removedAt" IS NULL`,
  );
}

/** Everyone who has joined the session, in the order in which they did, whether or not they are still in its class. */
export function participantsOf(tx: Transaction, sessionId: string): Promise<Participant[]> {
  return select(
    tx,
    Prisma.sql`SELECT * FROM "Participant" WHERE "sessionId" = ${sessionId} ORDER BY "joinedAt", "pupilId"`,
  );
}
