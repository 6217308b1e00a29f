import { z } from "zod";
import { ADMITTED, IN_USE } from "@/lib/server/classes/access";
import { db } from "@/lib/server/db/client";
import type { Enrolment, Pupil } from "@/lib/server/db/generated/client";
import { guestsAllowed } from "@/lib/server/school/guests";
import { endOfPass, newGuest, passFor, type Pass } from "./pass";
import { passwordMatches } from "./passwords";
import { emailAccount, forgiveTries, pupilAccount, takeTry } from "./slowing";
import { emailSchema, MAX_PASSWORD_LENGTH } from "./teachers";

/** A refusal never says whether the account exists. It does say how long until the next try. */
export type Verdict = { pass: Pass } | { pass: null; waitMs: number };

const REFUSED: Verdict = { pass: null, waitMs: 0 };
const shortText = z.string().max(100);
const teacherCredentials = z.object({ email: emailSchema, password: z.string().min(1).max(MAX_PASSWORD_LENGTH) });
const pupilCredentials = z.object({ code: shortText, pupilId: shortText, pictures: shortText });

async function slowed(account: string, judge: () => Promise<Pass | null> | Pass | null): Promise<Verdict> {
  const { allowed, waitMs } = await takeTry(account);
  const pass = allowed ? await judge() : null;
  if (!pass) return { pass: null, waitMs };
  await forgiveTries(account);
  return { pass };
}

function passOfPupil({ pupil, classId }: Enrolment & { pupil: Pupil }): Pass {
  return { kind: "pupil", id: pupil.id, classId, version: pupil.credentialVersion, until: endOfPass("pupil") };
}

export async function checkTeacher(credentials: unknown): Promise<Verdict> {
  const { data } = teacherCredentials.safeParse(credentials);
  if (!data) return REFUSED;
  return slowed(emailAccount(data.email), async () => {
    const teacher = await db().teacher.findUnique({ where: { email: data.email } });
    const matches = await passwordMatches(data.password, teacher?.passwordHash);
    if (!teacher || !matches) return null;
    return { kind: "teacher", id: teacher.id, version: teacher.credentialVersion, until: endOfPass("teacher") };
  });
}

export async function checkPupil(credentials: unknown): Promise<Verdict> {
  const { data } = pupilCredentials.safeParse(credentials);
  if (!data) return REFUSED;
  const enrolment = await db().enrolment.findFirst({
    where: { pupilId: data.pupilId, removedAt: null, class: { code: data.code, ...IN_USE } },
    include: { pupil: true },
  });
  if (!enrolment) return REFUSED;
  const isRight = data.pictures === enrolment.pupil.picturePassword;
  return slowed(pupilAccount(enrolment.pupilId), () => (isRight ? passOfPupil(enrolment) : null));
}

/** A card's key is too long to guess, so tries are not counted, and it lets in a child who has been locked out. */
export async function checkCard(credentials: unknown): Promise<Verdict> {
  const { data } = z.object({ token: shortText }).safeParse(credentials);
  if (!data) return REFUSED;
  const enrolment = await db().enrolment.findFirst({
    where: { cardToken: data.token, ...ADMITTED },
    include: { pupil: true },
  });
  if (!enrolment) return REFUSED;
  await forgiveTries(pupilAccount(enrolment.pupilId));
  return { pass: passOfPupil(enrolment) };
}

export async function checkGuest(): Promise<Verdict> {
  return (await guestsAllowed()) ? { pass: await passFor(newGuest()) } : REFUSED;
}
