import type { Metadata } from "next";
import type { ReactNode } from "react";
import { homeworkOffers } from "@/components/homework/form/draft";
import { TaskForm } from "@/components/homework/form/TaskForm";
import { PageHeader } from "@/components/ui/PageHeader";
import { pupilsOf } from "@/lib/server/classes/pupils";
import { changeHomework } from "../../actions";
import { loadHomework, type HomeworkProps } from "../../load";

export const metadata: Metadata = { title: "Change homework" };

export default async function ChangeHomeworkPage({ params }: HomeworkProps): Promise<ReactNode> {
  const { teacher, homework, path } = await loadHomework(params);
  const { id: sessionId, classId, task, start, due, everyone, pupils, timeZone, laterWeeks } = homework;
  return (
    <>
      <PageHeader as="h2" title="Change homework" description="No work is lost, and whoever has done it stays done." />
      <TaskForm
        {...{ classId, timeZone }}
        action={changeHomework}
        offers={homeworkOffers()}
        draft={{ task, start, due, pupilIds: everyone ? null : pupils.map(({ id }) => id) }}
        pupils={(await pupilsOf(teacher, classId)).map(({ id, displayName }) => ({ id, displayName }))}
        classes={[]}
        changing={{ sessionId, laterWeeks }}
        back={path}
      />
    </>
  );
}
