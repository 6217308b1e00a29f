import Link from "next/link";
import type { ReactNode } from "react";
import { titleOf, whenWords } from "@/components/homework/words";
import { countOf } from "@/components/people/words";
import { inAList } from "@/components/ui/list-words";
import { Panel } from "@/components/ui/Panel";
import type { HomeworkSummary } from "@/lib/server/homework/lists";
import type { LiveLesson, Today } from "@/lib/server/reports/today";
import { Answer } from "./Answer";
import { TEXT_LINK } from "./PupilLink";
import { gameName } from "./query-words";

const ACTIVITIES: Partial<Record<string, string>> = { challenge: "a class challenge", tournament: "a tournament" };

function liveWords({ game, activity, paused, here }: LiveLesson): string {
  const doing = ACTIVITIES[activity] ?? gameName(game);
  return ` is ${paused ? "paused in" : "playing"} ${doing}, with ${countOf(here, "pupil")} here.`;
}

export function TodayAnswer({ live, homework, attention, ready }: Today): ReactNode {
  const needy = attention.flatMap(({ pupils }) => pupils).length;
  const waiting = new Set(homework.flatMap(({ notStarted }) => notStarted.map(({ id }) => id))).size;
  const sentences = [
    live.length > 0 && `${countOf(live.length, "lesson")} ${live.length === 1 ? "is" : "are"} live.`,
    waiting > 0 && `${countOf(waiting, "pupil")} ${waiting === 1 ? "has" : "have"} not begun their homework.`,
    needy > 0 && `${countOf(needy, "pupil")} ${needy === 1 ? "needs" : "need"} attention.`,
    ready.length > 0 &&
      `${countOf(ready.length, "early learner")} ${ready.length === 1 ? "is" : "are"} ready to move on.`,
  ].filter(Boolean);
  return (
    <Answer headline={sentences.join(" ") || "Nothing needs you just now."}>
      {live.length === 0 && <p>No lesson is live.</p>}
      {live.map((lesson) => (
        <p key={lesson.classId}>
          <Link
            href={`/desk/classes/${lesson.classId}/lesson`}
            prefetch={false}
            className={`${TEXT_LINK} font-semibold`}
          >
            {lesson.className}
          </Link>
          {liveWords(lesson)}
        </p>
      ))}
    </Answer>
  );
}

/** The teacher will want a word with each of these. Any more, and the word is with the class. */
const MOST_NAMED = 15;

function notBegunWords(waiting: HomeworkSummary["notStarted"], pupils: number): string {
  if (waiting.length === 0) return "Everyone has begun.";
  if (waiting.length === pupils && pupils > 1) return "Nobody has begun.";
  if (waiting.length > MOST_NAMED) return `${waiting.length} have not begun.`;
  return `Not begun: ${inAList(waiting.map(({ displayName }) => displayName))}.`;
}

export function HomeworkDue({ homework }: { homework: HomeworkSummary[] }): ReactNode {
  if (homework.length === 0)
    return <Panel title="Homework" description="None is open. Set some from a class’s Homework tab." />;
  return (
    <Panel title="Homework">
      <ul className="-mb-2 text-sm">
        {homework.map(({ id, classId, className, task, due, today, counts, notStarted }) => (
          <li key={id} className="space-y-1 border-t border-line py-3 wrap-anywhere">
            <p className="flex flex-wrap justify-between gap-x-4 gap-y-1">
              <Link
                href={`/desk/classes/${classId}/homework/${id}`}
                prefetch={false}
                className={`${TEXT_LINK} font-medium`}
              >
                {className}: {titleOf(task)}
              </Link>{" "}
              <span className={due.day === today ? "font-semibold" : "text-muted"}>
                Due {due.day === today ? `today at ${due.time}` : whenWords(due, today)}
              </span>
            </p>
            <p>
              {counts.done} of {counts.pupils} done. {notBegunWords(notStarted, counts.pupils)}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
