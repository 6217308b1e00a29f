import { createHash, createHmac, randomBytes } from "node:crypto";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { newTeacherRow, teacherActor, type NewTeacher } from "@/lib/server/auth/teachers";
import { db } from "@/lib/server/db/client";
import { Problem } from "@/lib/server/problem";
import { config, onPostgres } from "@/lib/server/runtime";
import { writeSchool } from "./row";

const SPENT = "This set-up link has been used, or a newer one has been printed since.";

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export async function isClaimed(): Promise<boolean> {
  return (await db().teacher.findFirst({ select: { id: true } })) !== null;
}

/** Servers that share a database all print the same link, so that the last to start does not spoil the others'. */
function newToken(): string {
  if (!onPostgres()) return randomBytes(16).toString("hex");
  return createHmac("sha256", config().secret).update("set-up link").digest("hex").slice(0, 32);
}

/** The path of a one-time link, which replaces any other; null once the server has its first teacher. */
export async function issueSetupPath(): Promise<string | null> {
  if (await isClaimed()) return null;
  const token = newToken();
  await writeSchool({ setupTokenHash: hashOf(token) });
  return `/setup?token=${token}`;
}

export async function isSetupToken(token: string): Promise<boolean> {
  return (await db().school.count({ where: { setupTokenHash: hashOf(token) } })) > 0;
}

/** Makes the first teacher, who is the administrator. Of two claims at once, one spends the token and one is refused. */
export async function claimServer(token: string, details: NewTeacher): Promise<TeacherActor> {
  // Checked before the password is hashed, so that a stranger cannot make the server work.
  if (!(await isSetupToken(token))) throw new Problem("forbidden", SPENT);
  const row = await newTeacherRow(details);
  return db().$transaction(async (tx) => {
    const spent = await tx.school.updateMany({
      where: { setupTokenHash: hashOf(token) },
      data: { setupTokenHash: null },
    });
    if (spent.count === 0 || (await tx.teacher.count()) > 0) throw new Problem("forbidden", SPENT);
    return teacherActor(await tx.teacher.create({ data: { ...row, isAdmin: true } }));
  });
}
