import { z } from "zod";
import { confirmationMail } from "@/components/parents/mail-words";
import { dayOf } from "@/lib/learning/calendar";
import { HOUR_MS } from "@/lib/learning/durations";
import { db } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/db/generated/client";
import { sendMail } from "@/lib/server/mail/send";
import { addressSchema, mailOrigin, mailServer } from "@/lib/server/mail/settings";
import { Problem } from "@/lib/server/problem";
import { familyByLink, newToken, STILL_ENROLLED, timeZoneOf, tokenSchema, WITH_CHILD, type Family } from "./family";
import { mailWeek } from "./mail-times";

const ASKS_A_DAY = 4;
const MOST_ADDRESSES = 4;
const CONFIRM_WITHIN_MS = 48 * HOUR_MS;

const askSchema = z.object({ token: tokenSchema, address: addressSchema });

/** Counted before sending, and in the database, so that a link cannot be used to pester somebody. */
async function countAsk(family: Family, now: number): Promise<void> {
  const { classId, pupilId } = family;
  const askedOn = dayOf(now, timeZoneOf(family));
  await db().family.updateMany({ where: { classId, pupilId, askedOn: { not: askedOn } }, data: { askedOn, asks: 0 } });
  const where = { classId, pupilId, asks: { lt: ASKS_A_DAY } };
  const { count } = await db().family.updateMany({ where, data: { asks: { increment: 1 } } });
  if (count === 0)
    throw new Problem("tooMany", `That is ${ASKS_A_DAY} tries today. Look in your junk folder, or ask again tomorrow.`);
}

/** Sends a confirmation. The answer is the same for an address that already gets the email: homes may share a link. */
export async function askForMail(details: unknown, now: number = Date.now()): Promise<void> {
  const { token, address } = askSchema.parse(details);
  const family = await familyByLink(token);
  const server = await mailServer();
  if (!server) throw new Problem("notFound", "The school does not send emails at the moment.");
  await countAsk(family, now);
  const key = { classId: family.classId, pupilId: family.pupilId, address };
  const askedAt = new Date(now);
  const { confirmToken } = await db().weeklyMail.upsert({
    where: { classId_pupilId_address: key },
    create: { ...key, askedAt, stopToken: newToken(), confirmToken: newToken() },
    update: { askedAt },
  });
  const words = confirmationMail(`${mailOrigin(server)}/family/confirm/${confirmToken}`);
  const fault = await sendMail(server, { to: address, ...words }, now);
  if (fault === "address") throw new Problem("invalid", "That address was turned away. Check it for a slip.");
  if (fault) throw new Problem("conflict", "The school’s email is not working just now. Please try again later.");
}

function confirmable(token: unknown, now: number): Prisma.WeeklyMailWhereInput {
  const inTime = [{ dueAt: { not: null } }, { askedAt: { gt: new Date(now - CONFIRM_WITHIN_MS) } }];
  return { confirmToken: tokenSchema.parse(token), family: STILL_ENROLLED, OR: inTime };
}

/** Only reads, since mail scanners open every link. */
export async function confirmationState(
  token: unknown,
  now: number = Date.now(),
): Promise<"waiting" | "confirmed" | "gone"> {
  const mail = await db().weeklyMail.findFirst({ where: confirmable(token, now) });
  if (!mail) return "gone";
  return mail.dueAt ? "confirmed" : "waiting";
}

export async function confirmMail(token: unknown, now: number = Date.now()): Promise<void> {
  const include = { family: { include: WITH_CHILD } };
  const mail = await db().weeklyMail.findFirst({ where: confirmable(token, now), include });
  if (!mail) throw new Problem("notFound", "This link has run out. Ask again at the foot of your child’s report.");
  if (mail.dueAt) return;
  const { classId, pupilId, stopToken } = mail;
  if ((await db().weeklyMail.count({ where: { classId, pupilId, dueAt: { not: null } } })) >= MOST_ADDRESSES)
    throw new Problem("tooMany", `${MOST_ADDRESSES} addresses already get this email. Stop one of them first.`);
  const dueAt = new Date(mailWeek(now, timeZoneOf(mail.family)).nextAt);
  await db().weeklyMail.updateMany({ where: { stopToken, dueAt: null }, data: { dueAt } });
}

/** Forgets the address. Stopping twice is no fault. */
export async function stopMail(token: unknown): Promise<void> {
  await db().weeklyMail.deleteMany({ where: { stopToken: tokenSchema.parse(token) } });
}

export async function forgetUnconfirmed(now: number): Promise<void> {
  await db().weeklyMail.deleteMany({ where: { dueAt: null, askedAt: { lte: new Date(now - CONFIRM_WITHIN_MS) } } });
}
