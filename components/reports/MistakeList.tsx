import Link from "next/link";
import type { ReactNode } from "react";
import type { StoredAttempt } from "@/lib/server/reports/attempts";
import type { Subject } from "@/lib/server/reports/subject";
import { writeRecentDay } from "./figure-words";
import { replayLink } from "./replay-link";
import { mistakeWords } from "./pattern-words";
import { TEXT_LINK } from "./PupilLink";

/** Wrong answers as they were given. Each opens the target that it was part of. */
export function MistakeList({ subject, mistakes }: { subject: Subject; mistakes: StoredAttempt[] }): ReactNode {
  return (
    <ul className="text-sm">
      {mistakes.map((listed) => {
        const { said, why } = mistakeWords(listed.attempt);
        const href = replayLink(subject, listed.pupilId, listed);
        return (
          <li key={listed.id} className="flex min-h-7 flex-wrap items-center gap-x-2">
            {href ? (
              <Link href={href} prefetch={false} className={`${TEXT_LINK} py-1`}>
                {said}
              </Link>
            ) : (
              said
            )}{" "}
            <span className="text-xs text-muted">
              {!why && "· "}
              {[why && `(${why})`, writeRecentDay(listed.day, subject.today)].filter(Boolean).join(" · ")}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
