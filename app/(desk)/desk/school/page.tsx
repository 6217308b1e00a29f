import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { DataPanel } from "@/components/desk/DataPanel";
import { MathsLeads } from "@/components/staff/MathsLeads";
import { ButtonLink } from "@/components/ui/Button";
import { Form } from "@/components/ui/Form";
import { PageHeader } from "@/components/ui/PageHeader";
import { Panel } from "@/components/ui/Panel";
import { SaveBar } from "@/components/ui/SaveBar";
import { Switch } from "@/components/ui/Switch";
import { requireTeacher } from "@/lib/server/auth/current";
import { dataStatus } from "@/lib/server/backups/status";
import { mailSettings } from "@/lib/server/mail/settings";
import { colleaguesOf } from "@/lib/server/reports/maths-leads";
import { guestsAllowed } from "@/lib/server/school/guests";
import { saveSchool } from "./actions";
import { SchoolMail } from "./SchoolMail";

export const metadata: Metadata = { title: "School" };

export default async function SchoolPage(): Promise<ReactNode> {
  const teacher = await requireTeacher();
  if (!teacher.isAdmin) notFound();
  return (
    <>
      <PageHeader title="School" description="These settings hold for every class. Only the administrator sees them." />
      <Panel
        title="Staff"
        description="Invite teachers, reset their passwords and hand their classes on."
        actions={<ButtonLink href="/desk/school/staff">Manage staff</ButtonLink>}
        className="mb-4 max-w-2xl"
      />
      <Panel
        title="Privacy"
        description="Set how long records are kept, and export or erase a pupil’s."
        actions={<ButtonLink href="/desk/school/privacy">Manage records</ButtonLink>}
        className="mb-4 max-w-2xl"
      />
      <DataPanel status={await dataStatus(teacher)} mail={await mailSettings(teacher)} />
      <Form action={saveSchool} className="max-w-2xl space-y-4">
        <Panel title="Visitors">
          <Switch
            label="Guests can play"
            name="guestsAllowed"
            defaultChecked={await guestsAllowed()}
            help="Anyone who can open this site may play without signing in. Guests give no name and appear in no report."
          />
        </Panel>
        <MathsLeads colleagues={await colleaguesOf(teacher)} />
        <SaveBar />
      </Form>
      <SchoolMail />
    </>
  );
}
