import { z } from "zod";
import { errorCode } from "@/lib/server/problem";

/** Only the kind of a failure is kept: an SMTP server's own words often quote the address. */
export const faultSchema = z.enum(["unreachable", "security", "signIn", "busy", "address", "refused"]);
export type MailFault = z.infer<typeof faultSchema>;

const smtpErrorSchema = z
  .object({ message: z.string(), responseCode: z.number().optional(), command: z.string().optional() })
  .catch({ message: "" });

/** A server that will not relay, or will not take our sender, often waits for the recipient before it says so. */
const NOT_THE_ADDRESS = /relay|sender|5\.7\.\d|5\.1\.[78]\b/i;

export function faultOf(error: unknown): MailFault {
  const { message, responseCode, command } = smtpErrorSchema.parse(error);
  const code = errorCode(error);
  // A bad certificate, or TLS spoken to a plain port, comes from nodemailer as a socket's error.
  if (code === "ETLS" || (code === "ESOCKET" && /certificate|ssl|tls/i.test(message))) return "security";
  if (responseCode === undefined) return code === "EAUTH" ? "signIn" : "unreachable";
  if (responseCode < 500) return "busy";
  if (code === "EAUTH" || responseCode === 530) return "signIn";
  // nodemailer gives up at EHLO when it may not fall back to HELO, which has no STARTTLS.
  if (command === "EHLO" && responseCode <= 502) return "security";
  const withoutAddresses = message.split(/\s/).filter((word) => !word.includes("@"));
  return command === "RCPT TO" && !withoutAddresses.some((word) => NOT_THE_ADDRESS.test(word)) ? "address" : "refused";
}
