import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { LessonSummary } from "@/components/lesson/summary/LessonSummary";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { dayOf } from "@/lib/learning/calendar";
import { requireTeacher } from "@/lib/server/auth/current";
import { classOf } from "@/lib/server/classes/access";
import { summaryOf } from "@/lib/server/sessions/summary";
import { acceptLevels, strikeOutMatch } from "../actions";

export const metadata: Metadata = { title: "Lesson summary" };

interface Props {
  params: Promise<{ classId: string; sessionId: string }>;
}

export default async function SummaryPage({ params }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { classId, sessionId } = await params;
  const { timeZone } = await orNotFound(classOf(teacher, classId));
  const summary = await orNotFound(summaryOf(teacher, sessionId));
  if (summary.classId !== classId) notFound();
  const today = dayOf(new Date().getTime(), timeZone);
  return (
    <>
      {summary.endedAt === null && <KeepFresh drawing={crypto.randomUUID()} />}
      <LessonSummary {...{ summary, timeZone, today, acceptLevels, strikeOutMatch }} />
    </>
  );
}
