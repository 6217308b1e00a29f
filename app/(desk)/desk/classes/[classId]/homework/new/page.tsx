import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { copiedSpan, homeworkOffers, usualDraft, type Draft } from "@/components/homework/form/draft";
import { TaskForm } from "@/components/homework/form/TaskForm";
import { PageHeader } from "@/components/ui/PageHeader";
import { dayOf } from "@/lib/learning/calendar";
import { readFocus } from "@/lib/learning/focus";
import type { TeacherActor } from "@/lib/server/auth/actor";
import { requireTeacher } from "@/lib/server/auth/current";
import { classOf } from "@/lib/server/classes/access";
import { classesOf } from "@/lib/server/classes/classes";
import { pupilsOf } from "@/lib/server/classes/pupils";
import { homeworkDetail } from "@/lib/server/homework/lists";
import { setHomework } from "../actions";
import { allOf, type Query } from "../load";

export const metadata: Metadata = { title: "Set homework" };

/** `?copy=ID` copies a homework. `?pupil=ID&pupil=ID` chooses pupils, and `?focus=x6,x7` tables or skills. */
async function draftFor(teacher: TeacherActor, query: Awaited<Query>, timeZone: string): Promise<Draft> {
  const today = dayOf(Date.now(), timeZone);
  const [copy] = allOf(query["copy"]);
  if (copy !== undefined) {
    const { task, everyone, pupils, start, due } = await orNotFound(homeworkDetail(teacher, copy));
    return { task, pupilIds: everyone ? null : pupils.map(({ id }) => id), ...copiedSpan({ start, due }, today) };
  }
  const usual = usualDraft(today);
  const [pupilIds, [focus = null]] = [allOf(query["pupil"]), allOf(query["focus"])];
  const task = { ...usual.task, focus: readFocus(focus) && focus };
  return { ...usual, task, pupilIds: pupilIds.length > 0 ? pupilIds : null };
}

interface Props {
  params: Promise<{ classId: string }>;
  searchParams: Query;
}

export default async function NewHomeworkPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id: classId, timeZone } = await orNotFound(classOf(teacher, (await params).classId));
  const classes = (await classesOf(teacher)).map(({ id, name }) => ({ id, name }));
  return (
    <>
      <PageHeader as="h2" title="Set homework" />
      <TaskForm
        {...{ classId, timeZone }}
        action={setHomework}
        offers={homeworkOffers()}
        draft={await draftFor(teacher, await searchParams, timeZone)}
        pupils={(await pupilsOf(teacher, classId)).map(({ id, displayName }) => ({ id, displayName }))}
        // This class first, since it is the first that the teacher is then shown.
        classes={classes.sort((a, b) => Number(b.id === classId) - Number(a.id === classId))}
        back={`/desk/classes/${classId}/homework`}
      />
    </>
  );
}
