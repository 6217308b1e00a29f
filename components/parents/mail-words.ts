import { countOf } from "@/components/people/words";
import { MINUTE_MS } from "@/lib/learning/durations";
import type { MailFault } from "@/lib/server/mail/faults";
import type { MailTrouble } from "@/lib/server/parents/mail-trouble";
import type { ParentReport } from "@/lib/server/parents/report";
import { reportWords, type Part } from "./report-words";

interface MailWords {
  subject: string;
  text: string;
}

export const FAULT_WORDS: Record<MailFault, string> = {
  unreachable: "The mail server did not answer. Its name or port may be wrong, or this computer may be offline.",
  security:
    "No protected connection could be made. The port and the protection may not match, or the server’s certificate is not trusted.",
  signIn: "The mail server did not accept the user name and password.",
  busy: "The mail server asked us to try later.",
  address: "The mail server turned the address away.",
  refused: "The mail server refused the email. It may not let this account send from that address.",
};

export function spanWords(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / MINUTE_MS));
  const hours = Math.round(minutes / 60);
  if (hours > 36) return countOf(Math.round(hours / 24), "day");
  return hours > 1 ? countOf(hours, "hour") : countOf(minutes, "minute");
}

export function troubleWords({ fault, failures, nextInMs }: MailTrouble): string {
  if (fault === "unknown") return "The latest email is not known to have gone. It will not be sent twice.";
  return `The weekly email failed ${countOf(failures, "time")}. ${FAULT_WORDS[fault]} The next try is in ${spanWords(nextInMs)}.`;
}

/** It names no child: the address may have been mistyped. */
export function confirmationMail(link: string): MailWords {
  const paragraphs = [
    "Somebody asked for a weekly email about their child’s maths to be sent to this address.",
    `If that was you, open this link within two days and press the button:\n${link}`,
    "If it was not, do nothing. You will get no weekly email, and this address will be forgotten.",
  ];
  return { subject: "Confirm your weekly maths email", text: `${paragraphs.join("\n\n")}\n` };
}

/** Plain text: it reads on anything, loads nothing, and a name or a note cannot become markup. */
export function weeklyMail(report: ParentReport, links: { report: string; stop: string }): MailWords {
  const { subtitle, practised, share, canDo, next, homework, note, proud, game } = reportWords(report);
  const hasSums = report.progress.figures.rightFirstTime.whole > 0;
  const parts: (Part | null)[] = [
    // One week is no trend, so the share comes without its verdict.
    { ...practised, lines: [...practised.lines, ...share.lines.slice(0, Number(hasSums))] },
    report.progress.daysPlayed > 0 ? canDo : null,
    next,
    homework,
    report.proud && { ...proud, lines: [...proud.lines, ...proud.steps] },
    report.note && report.note.day >= report.range.from ? note : null,
    game && { ...game, lines: [...game.lines, `Answers: ${game.answers}`] },
    { title: "The whole report", lines: ["Keep this link within the family.", links.report] },
    { title: "To stop these emails", lines: [links.stop] },
  ];
  const paragraphs = parts.flatMap((part) => (part ? [[`${part.title}:`, ...part.lines].join("\n")] : []));
  return { subject: `${report.name}’s week in maths`, text: `${[subtitle, ...paragraphs].join("\n\n")}\n` };
}
