import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { GameEmblem } from "@/components/choose/GameEmblem";
import { countOf } from "@/components/people/words";
import { ButtonLink } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import type { Day } from "@/lib/learning/calendar";
import type { SessionHeading } from "@/lib/server/sessions/past";
import { lessonTitle, whenWords } from "../lesson-words";

interface PastLessonsProps {
  classId: string;
  sessions: (SessionHeading & { pupils: number })[];
  timeZone: string;
  today: Day;
  page: number;
  hasOlder: boolean;
}

export function PastLessons({ classId, sessions, timeZone, today, page, hasOlder }: PastLessonsProps): ReactNode {
  const root = `/desk/classes/${classId}/lesson`;
  const turnTo = (other: number, label: string): ReactNode => (
    <ButtonLink href={`${root}?page=${other}`} size="small" scroll={false} prefetch={false}>
      {label}
    </ButtonLink>
  );
  return (
    <Panel
      title="Past lessons"
      actions={
        <>
          {page > 0 && turnTo(page - 1, "Newer")}
          {hasOlder && turnTo(page + 1, "Older")}
        </>
      }
    >
      {sessions.length === 0 && (
        <p className="text-sm text-muted">Each lesson’s summary will be here: who took part, and what to do next.</p>
      )}
      <ul className="-mx-2">
        {sessions.map((session) => (
          <li key={session.id}>
            <Link
              href={`${root}/${session.id}`}
              prefetch={false}
              className="flex items-center gap-3 rounded-xl p-2 text-sm hover:bg-paper"
            >
              <GameEmblem game={session.game} className="size-11" />
              <span className="min-w-0 flex-1">
                <span className="block font-medium">{lessonTitle(session)}</span>
                <span className="text-muted">
                  {whenWords(session.startedAt, timeZone, today)} · {countOf(session.pupils, "pupil")}
                </span>
              </span>
              <ChevronRight aria-hidden className="size-4 text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
