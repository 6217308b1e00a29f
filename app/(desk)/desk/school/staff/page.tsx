import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { InviteTeacher } from "@/components/staff/InviteTeacher";
import { StaffList } from "@/components/staff/StaffList";
import { BackLink } from "@/components/ui/BackLink";
import { PageHeader } from "@/components/ui/PageHeader";
import { Panel } from "@/components/ui/Panel";
import { requireTeacher } from "@/lib/server/auth/current";
import { pupilOrigin, worksOnlyInside } from "@/lib/server/http/addresses";
import { LINK_DAYS } from "@/lib/server/staff/links";
import { staffOf } from "@/lib/server/staff/list";
import { invite, remove, reset, setRole } from "./actions";

export const metadata: Metadata = { title: "Staff" };

export default async function StaffPage(): Promise<ReactNode> {
  const admin = await requireTeacher();
  const staff = await orNotFound(staffOf(admin));
  const terms = { days: LINK_DAYS, onlyInside: worksOnlyInside(pupilOrigin(await headers())) };
  return (
    <>
      <BackLink href="/desk/school">School</BackLink>
      <PageHeader
        title="Staff"
        description="Each teacher sees only their own classes. To share a class, add a teacher in its settings."
        actions={<InviteTeacher action={invite} terms={terms} />}
      />
      <Panel>
        <StaffList staff={staff} ownId={admin.id} terms={terms} actions={{ reset, setRole, remove }} />
        {staff.length === 1 && (
          <p className="mt-4 border-t border-line pt-4 text-sm text-muted">
            You are the only teacher so far. Invite a colleague, and you will get a link to pass on to them.
          </p>
        )}
      </Panel>
    </>
  );
}
