import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HomeworkActions } from "@/components/homework/desk/HomeworkActions";
import { PupilWork } from "@/components/homework/desk/PupilWork";
import { detailsOf } from "@/components/homework/desk/task-words";
import { startWords, titleOf, whenWords } from "@/components/homework/words";
import { countOf } from "@/components/people/words";
import { BackLink } from "@/components/ui/BackLink";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { inAList } from "@/components/ui/list-words";
import { Notice } from "@/components/ui/Notice";
import { PageHeader } from "@/components/ui/PageHeader";
import { Panel } from "@/components/ui/Panel";
import { isDone } from "@/lib/homework/status";
import { markPupils, withdrawHomework } from "../actions";
import { loadHomework, type HomeworkProps } from "../load";

export const metadata: Metadata = { title: "Homework" };

export default async function OneHomeworkPage({ params }: HomeworkProps): Promise<ReactNode> {
  const { homework } = await loadHomework(params);
  const { classId, task, stage, start, due, today, laterWeeks, pupils, outsideFocus } = homework;
  const expected = pupils.filter(({ status }) => status !== "excused");
  return (
    <>
      <KeepFresh watched drawing={crypto.randomUUID()} />
      <BackLink href={`/desk/classes/${classId}/homework`}>All homework</BackLink>
      <PageHeader
        as="h2"
        title={titleOf(task)}
        description={
          <>
            <span className="block text-ink">
              {stage === "coming" ? "Starts" : "From"} {startWords(start, today)}. Due {whenWords(due, today)}.
              {laterWeeks > 0 && ` It repeats for ${countOf(laterWeeks, "more week")}.`}
            </span>
            {detailsOf(task)}
          </>
        }
        actions={<HomeworkActions homework={homework} withdraw={withdrawHomework} />}
      />
      {stage === "withdrawn" && (
        <Notice tone="warning" className="mb-4">
          This homework is withdrawn, so pupils do not see it. Their work is kept.
        </Notice>
      )}
      {outsideFocus.length > 0 && (
        <Notice title="Not everyone will get these tables or skills" className="mb-4">
          They lie outside the level, operations or largest target set for{" "}
          {inAList(outsideFocus.map(({ displayName }) => displayName))}, who will get their usual work instead. You can
          change those on the Pupils tab.
        </Notice>
      )}
      {pupils.length === 0 ? (
        <Panel title="Nobody has this yet" description="Pupils who join the class before it is due will get it." />
      ) : (
        <Panel
          title={`${expected.filter(({ status }) => isDone(status)).length} of ${expected.length} done`}
          description="Open a name to see the work. Tick pupils to mark paper work, excuse them or give them longer."
        >
          <PupilWork homework={homework} mark={markPupils} />
        </Panel>
      )}
    </>
  );
}
