import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { StatusBadge } from "@/components/homework/desk/StatusBadge";
import { workWords } from "@/components/homework/desk/work-words";
import { titleOf } from "@/components/homework/words";
import { AttemptList } from "@/components/reports/AttemptList";
import { Paging } from "@/components/reports/Paging";
import { BackLink } from "@/components/ui/BackLink";
import { ButtonLink } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/EmptyState";
import { PageHeader } from "@/components/ui/PageHeader";
import { Panel } from "@/components/ui/Panel";
import { homeworkAttempts } from "@/lib/server/homework/lists";
import { loadHomework, type Query } from "../../../load";

export const metadata: Metadata = { title: "A pupil’s homework" };

interface Props {
  params: Promise<{ classId: string; sessionId: string; pupilId: string }>;
  searchParams: Query;
}

const fromSchema = z.coerce.number().pipe(z.int32().positive()).optional().catch(undefined);

export default async function PupilHomeworkPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { teacher, homework, path } = await loadHomework(params);
  const { sessionId, pupilId } = await params;
  const pupil = homework.pupils.find(({ id }) => id === pupilId) ?? notFound();
  const from = fromSchema.parse((await searchParams)["from"]);
  const { attempts, older } = await homeworkAttempts(teacher, { sessionId, pupilId, from });
  const here = `${path}/pupils/${pupilId}`;
  return (
    <>
      <BackLink href={path}>{titleOf(homework.task)}</BackLink>
      <PageHeader
        as="h2"
        title={<bdi>{pupil.displayName}</bdi>}
        description={
          <>
            <StatusBadge {...pupil} /> {workWords(homework, pupil).join(". ")}
          </>
        }
        actions={
          <ButtonLink href={`/desk/classes/${homework.classId}/pupils/${pupilId}`}>All their progress</ButtonLink>
        }
      />
      {attempts.length === 0 ? (
        <EmptyState title="No work on screen">Each sum and target is listed here as it is answered.</EmptyState>
      ) : (
        <Panel className="space-y-4">
          <AttemptList label="The work" attempts={attempts} timeZone={homework.timeZone} today={homework.today} />
          <Paging newest={from === undefined ? null : here} older={older === null ? null : `${here}?from=${older}`} />
        </Panel>
      )}
    </>
  );
}
