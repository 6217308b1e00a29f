import type { ReactNode } from "react";
import { writeDuration } from "@/components/reports/figure-words";
import { BackLink } from "@/components/ui/BackLink";
import { ButtonLink } from "@/components/ui/Button";
import type { FormAction } from "@/components/ui/form-state";
import { inAList } from "@/components/ui/list-words";
import { PageHeader } from "@/components/ui/PageHeader";
import { Panel } from "@/components/ui/Panel";
import type { Day } from "@/lib/learning/calendar";
import type { Summary } from "@/lib/server/sessions/summary";
import { lessonDetails, whenWords } from "../lesson-words";
import { MissedFacts } from "./MissedFacts";
import { PupilWork } from "./PupilWork";
import { SuggestedLevels } from "./SuggestedLevels";
import { ENDING_WORDS, openingSentences, stepWords, summaryTitle } from "./summary-words";

interface LessonSummaryProps {
  summary: Summary;
  timeZone: string;
  today: Day;
  acceptLevels: FormAction;
  strikeOutMatch: FormAction;
}

export function LessonSummary({ summary, timeZone, today, ...actions }: LessonSummaryProps): ReactNode {
  const { classId, startedAt, endedAt, endedBy, pupils, absent, next } = summary;
  const root = `/desk/classes/${classId}`;
  const details = [
    whenWords(startedAt, timeZone, today),
    endedAt === null ? "Still going on" : writeDuration(endedAt - startedAt),
    ...lessonDetails(summary),
    endedBy && ENDING_WORDS[endedBy],
  ];
  return (
    <>
      <BackLink href={`${root}/lesson`}>{endedAt === null ? "The lesson" : "All lessons"}</BackLink>
      <PageHeader
        as="h2"
        title={`Summary: ${summaryTitle(summary)}`}
        description={details.filter(Boolean).join(" · ")}
      />
      <div className="space-y-4">
        <Panel>
          <p className="text-lg leading-relaxed">{openingSentences(summary).join(" ")}</p>
        </Panel>
        {summary.suggestions.length > 0 && <SuggestedLevels summary={summary} accept={actions.acceptLevels} />}
        {next.length > 0 && (
          <div className="grid gap-4 md:grid-cols-2">
            <MissedFacts summary={summary} />
            <Panel title="What to do next">
              <ul className="list-disc space-y-2 pl-5 text-sm leading-relaxed wrap-anywhere marker:text-green">
                {next.map((step) => (
                  <li key={step.kind}>{stepWords(step, summary)}</li>
                ))}
              </ul>
              <ButtonLink href={`${root}/homework/new`} prefetch={false} className="mt-4 print:hidden">
                Set homework
              </ButtonLink>
            </Panel>
          </div>
        )}
        {pupils.length > 0 && (
          <Panel title="Who took part" description="Open a name to see what they made, or to strike out a game.">
            {pupils.map((pupil) => (
              <PupilWork key={pupil.id} {...{ classId, pupil, timeZone }} strikeOut={actions.strikeOutMatch} />
            ))}
            {absent.length > 0 && (
              <p className="border-t border-line pt-3 text-sm wrap-anywhere text-muted">
                Did not join: {inAList(absent.map(({ name }) => name))}.
              </p>
            )}
          </Panel>
        )}
      </div>
    </>
  );
}
