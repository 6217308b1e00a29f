import { NotebookPen, Plus, Scissors } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReachNotice } from "@/app/(desk)/desk/ReachNotice";
import { orNotFound } from "@/app/answers";
import { AdvicePanel } from "@/components/homework/desk/AdvicePanel";
import { HomeworkList } from "@/components/homework/desk/HomeworkList";
import { ButtonLink } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/EmptyState";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { PageHeader } from "@/components/ui/PageHeader";
import { requireTeacher } from "@/lib/server/auth/current";
import { adviceFor } from "@/lib/server/homework/advice";
import { classHomework } from "@/lib/server/homework/lists";
import { decideLevel } from "./actions";

export const metadata: Metadata = { title: "Homework" };

export default async function HomeworkPage({ params }: { params: Promise<{ classId: string }> }): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { classId } = await params;
  const homework = await orNotFound(classHomework(teacher, classId));
  const root = `/desk/classes/${classId}/homework`;
  const set = (
    <ButtonLink href={`${root}/new`} tone="primary">
      <Plus aria-hidden />
      Set homework
    </ButtonLink>
  );
  return (
    <>
      <PageHeader
        as="h2"
        title="Homework"
        actions={
          <>
            <ButtonLink href={`${root}/cards`}>
              <Scissors aria-hidden />
              Print game cards
            </ButtonLink>
            {homework.length > 0 && set}
          </>
        }
      />
      <KeepFresh drawing={crypto.randomUUID()} />
      <ReachNotice about="homework" />
      <div className="space-y-4">
        {homework.length === 0 && (
          <EmptyState icon={<NotebookPen />} title="No homework yet" action={set}>
            Set one week or a whole term at once. Each pupil gets puzzles that they can just do, on a phone, a computer
            or paper.
          </EmptyState>
        )}
        <HomeworkList homework={homework}>
          <AdvicePanel classId={classId} advice={await adviceFor(teacher, classId)} decide={decideLevel} />
        </HomeworkList>
      </div>
    </>
  );
}
