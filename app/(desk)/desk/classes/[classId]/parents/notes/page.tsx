import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { NoteField } from "@/components/parents/NoteField";
import { reminderWords } from "@/components/parents/progress-words";
import { BackLink } from "@/components/ui/BackLink";
import { PageHeader } from "@/components/ui/PageHeader";
import { lastWeeks } from "@/lib/learning/insight/range";
import { requireTeacher } from "@/lib/server/auth/current";
import { reportsFor } from "@/lib/server/parents/report";
import { familyRoll } from "@/lib/server/parents/roll";
import { saveFamilyNote } from "../actions";
import { NoPupils } from "../NoPupils";

export const metadata: Metadata = { title: "Notes for families" };

export default async function NotesPage({ params }: { params: Promise<{ classId: string }> }): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { classId } = await params;
  const { families, today } = await orNotFound(familyRoll(teacher, classId));
  if (families.length === 0) return <NoPupils classId={classId} />;
  const reports = await reportsFor(teacher, { classId }, lastWeeks(today));
  const reminders = new Map(reports.map((report) => [report.pupilId, reminderWords(report)]));
  return (
    <>
      <BackLink href={`/desk/classes/${classId}/parents`}>All families</BackLink>
      <PageHeader
        as="h2"
        title="Notes for families"
        description="Each note is saved as you type, and is on the family’s report from then on."
      />
      <ul className="grid gap-3 md:grid-cols-2">
        {families.map(({ pupilId, displayName, avatar, note }) => (
          <NoteField
            key={pupilId}
            child={{ classId, pupilId }}
            name={displayName}
            avatar={avatar}
            stored={note}
            reminder={reminders.get(pupilId) ?? ""}
            action={saveFamilyNote}
          />
        ))}
      </ul>
    </>
  );
}
