import { Plus, Users } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassCard } from "@/components/desk/ClassCard";
import { Attention } from "@/components/reports/Attention";
import { ReadyPanel } from "@/components/reports/ReadyPanel";
import { HomeworkDue, TodayAnswer } from "@/components/reports/TodayPanels";
import { ButtonLink } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/EmptyState";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { PageHeader } from "@/components/ui/PageHeader";
import { requireTeacher } from "@/lib/server/auth/current";
import { classesOf } from "@/lib/server/classes/classes";
import { putAwayClassesOf } from "@/lib/server/classes/put-away";
import { todayFor } from "@/lib/server/reports/today";
import { decideStep } from "./classes/[classId]/pupils/actions";

export const metadata: Metadata = { title: "Today" };

const FIRST_STEPS = [
  ["Paste your class list", "Names are all that it takes. Pupils need no email address."],
  ["Print the sign-in cards", "Each child taps their name, then their three pictures."],
  ["Start a lesson", "Pick a game. Everyone is seated, and you see how they get on."],
];

export default async function TodayPage(): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const classes = await classesOf(teacher);
  const archive = (await putAwayClassesOf(teacher)).length > 0 && (
    <ButtonLink href="/desk/classes/archive" tone="quiet" className="mt-6">
      Archived and deleted classes
    </ButtonLink>
  );
  if (classes.length > 0) {
    const today = await todayFor(
      teacher,
      classes.map(({ id }) => id),
    );
    return (
      <>
        <PageHeader
          title="Today"
          actions={
            <ButtonLink href="/desk/classes/new">
              <Plus aria-hidden />
              New class
            </ButtonLink>
          }
        />
        <KeepFresh watched drawing={crypto.randomUUID()} />
        <div className="grid items-start gap-4 lg:grid-cols-[1fr_21rem] lg:grid-rows-[auto_1fr]">
          <TodayAnswer {...today} />
          <ul aria-label="Your classes" className="grid gap-4 sm:max-lg:grid-cols-2 lg:row-span-2">
            {classes.map((summary) => (
              <ClassCard key={summary.id} {...summary} />
            ))}
          </ul>
          <div className="min-w-0 space-y-4">
            <HomeworkDue homework={today.homework} />
            <Attention classes={today.attention} />
            <ReadyPanel pupils={today.ready} decide={decideStep} />
          </div>
        </div>
        {archive}
      </>
    );
  }
  return (
    <>
      <PageHeader title={`Welcome, ${teacher.name}`} />
      <EmptyState
        icon={<Users />}
        title="Begin with a class"
        action={
          <ButtonLink href="/desk/classes/new" tone="primary">
            <Plus aria-hidden />
            New class
          </ButtonLink>
        }
      >
        You are three steps from your first lesson.
      </EmptyState>
      <ol className="mt-8 grid gap-6 px-2 sm:grid-cols-3">
        {FIRST_STEPS.map(([title, detail], index) => (
          <li key={title} className="flex gap-3 text-sm">
            <span
              aria-hidden
              className="grid h-11 w-8 shrink-0 -rotate-3 place-items-center rounded-lg bg-sky font-display text-xl font-semibold"
            >
              {index + 1}
            </span>
            <p className="text-muted">
              <span className="block font-medium text-ink">{title}</span>
              {detail}
            </p>
          </li>
        ))}
      </ol>
      {archive}
    </>
  );
}
