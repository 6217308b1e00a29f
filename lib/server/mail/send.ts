import { createTransport, type SendMailOptions } from "nodemailer";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { db } from "@/lib/server/db/client";
import type { MailServer } from "@/lib/server/db/generated/client";
import { log } from "@/lib/server/log";
import { errorCode, Problem } from "@/lib/server/problem";
import { faultOf, type MailFault } from "./faults";
import { mailOrigin, mailServer, requireAdmin } from "./settings";

/**
 * nodemailer's own are two minutes to connect and ten of silence, and somebody may be waiting at a form. Its time to
 * connect includes the look-up, the greeting and STARTTLS, and some servers hold back their greeting on purpose.
 */
const TIMEOUTS = { dnsTimeout: 10_000, connectionTimeout: 25_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

export type Mail = Pick<SendMailOptions, "subject" | "text" | "html" | "headers" | "messageId"> & { to: string };

async function deliver({ host, port, security, user, password, sender }: MailServer, mail: Mail): Promise<void> {
  const transport = createTransport({
    ...{ host, port, ...TIMEOUTS },
    // Left to itself, nodemailer goes on in the clear when a server does not offer STARTTLS.
    ...{ secure: security === "tls", requireTLS: security === "starttls", ignoreTLS: security === "none" },
    auth: user ? { user, pass: password } : undefined,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  await transport.sendMail({
    ...mail,
    from: { name: "Numberyard", address: sender },
    to: { name: "", address: mail.to },
    headers: { ...mail.headers, "Auto-Submitted": "auto-generated" },
  });
}

/** Null when the server took the mail. How it went is kept, for the administrator's page. */
export async function sendMail(server: MailServer, mail: Mail, now: number = Date.now()): Promise<MailFault | null> {
  const fault = await deliver(server, mail).then(
    () => null,
    (error: unknown) => {
      log.warn({ code: errorCode(error), fault: faultOf(error) }, "An email could not be sent");
      return faultOf(error);
    },
  );
  // One mistyped address says nothing of the server.
  if (fault !== "address") await db().mailServer.updateMany({ data: { triedAt: new Date(now), fault } });
  return fault;
}

/** To the administrator's own address. */
export async function sendTestMail(admin: TeacherActor): Promise<{ to: string; fault: MailFault | null }> {
  requireAdmin(admin);
  const server = await mailServer();
  if (!server) throw new Problem("invalid", "Save the mail server’s settings first.");
  const { email: to } = await db().teacher.findUniqueOrThrow({ where: { id: admin.id }, select: { email: true } });
  const text = `Email from Numberyard works.\n\nLinks in families’ emails will begin ${mailOrigin(server)}\n`;
  return { to, fault: await sendMail(server, { to, subject: "A test from Numberyard", text }) };
}
