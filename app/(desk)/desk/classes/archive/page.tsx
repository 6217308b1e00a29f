import { Archive } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { countOf } from "@/components/people/words";
import { BackLink } from "@/components/ui/BackLink";
import { Badge } from "@/components/ui/Badge";
import { EmptyState } from "@/components/ui/EmptyState";
import { Form, FormMessage } from "@/components/ui/Form";
import { PageHeader } from "@/components/ui/PageHeader";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { requireTeacher } from "@/lib/server/auth/current";
import { putAwayClassesOf } from "@/lib/server/classes/put-away";
import { bringBack } from "./actions";
import { DeleteClass } from "./DeleteClass";

export const metadata: Metadata = { title: "Archived and deleted classes" };

export default async function ArchivePage(): Promise<ReactNode> {
  const classes = await putAwayClassesOf(await requireTeacher());
  return (
    <div className="mx-auto max-w-3xl">
      <BackLink href="/desk">Today</BackLink>
      <PageHeader
        title="Archived and deleted classes"
        description="Bring one back, and its code, cards and reports work as before."
      />
      {classes.length === 0 ? (
        <EmptyState icon={<Archive />} title="Nothing is put away">
          A class is archived or deleted from its Settings tab.
        </EmptyState>
      ) : (
        <ul className="space-y-3">
          {classes.map(({ id, name, pupils, daysLeft }) => (
            <li key={id} className="flex flex-wrap items-center gap-2 rounded-2xl border border-line bg-white p-4">
              <div className="min-w-0 flex-1 basis-56">
                <h2 className="font-display text-xl font-semibold wrap-anywhere">{name}</h2>
                <p className="mt-1 flex flex-wrap items-center gap-2 text-sm text-muted">
                  {countOf(pupils, "pupil")}
                  {daysLeft === null ? (
                    " · Archived"
                  ) : (
                    <Badge tone="coral">Deleted: {countOf(daysLeft, "day")} left to undo</Badge>
                  )}
                </p>
              </div>
              <Form action={bringBack} className="space-y-2">
                <input type="hidden" name="classId" value={id} />
                <SubmitButton tone="plain" aria-label={`Bring back ${name}`}>
                  Bring back
                </SubmitButton>
                <FormMessage />
              </Form>
              {daysLeft === null && <DeleteClass id={id} name={name} />}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
