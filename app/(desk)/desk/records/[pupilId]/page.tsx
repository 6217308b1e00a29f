import { Download } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { orNotFound } from "@/app/answers";
import { Picture } from "@/components/people/Picture";
import { BackupNote } from "@/components/privacy/BackupNote";
import { LEFT_OUT } from "@/components/privacy/record-words";
import { BackLink } from "@/components/ui/BackLink";
import { AwayLink } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Notice } from "@/components/ui/Notice";
import { PageHeader } from "@/components/ui/PageHeader";
import { Panel } from "@/components/ui/Panel";
import { requireTeacher } from "@/lib/server/auth/current";
import { lastBackupExpiresAt } from "@/lib/server/backups/expiry";
import { recordHolder, type RecordHolder } from "@/lib/server/privacy/access";
import { erase } from "../actions";

export const metadata: Metadata = { title: "A pupil’s record" };

function Export({ id }: RecordHolder): ReactNode {
  return (
    <Panel title="Export" description="Their settings, classes, lessons, homework, games, totals and every answer.">
      <div className="flex flex-wrap gap-2">
        <AwayLink tone="primary" href={`/desk/records/${id}/download`}>
          <Download aria-hidden />
          Download to read
        </AwayLink>
        <AwayLink href={`/desk/records/${id}/download?as=json`}>
          <Download aria-hidden />
          Download as JSON
        </AwayLink>
      </div>
      <p className="mt-3 text-sm text-muted">{LEFT_OUT}</p>
    </Panel>
  );
}

function Erase({ id, name }: RecordHolder): ReactNode {
  const backups = <BackupNote expiresAt={expiryOfErasingNow()} />;
  return (
    <Panel title="Erase" description="At once and for good, from every class. This cannot be undone.">
      <div className="mb-4 space-y-2 text-sm leading-relaxed">
        <p>
          Their name, card, work, totals and homework go, with their family’s link, note and email addresses. They are
          signed out. In games with classmates their seat is left with no name, and a game in play goes on.
        </p>
        <p>{backups}</p>
      </div>
      <ConfirmDialog
        danger
        trigger="Erase this pupil…"
        title={`Erase ${name}?`}
        confirmLabel="Erase for good"
        action={erase}
      >
        <input type="hidden" name="pupilId" value={id} />
        <p>
          If the family has asked for a copy, download it first. To keep their work, remove them from the class instead.
        </p>
        <label className="mt-3 flex min-h-11 items-center gap-3 font-medium text-ink">
          <input type="checkbox" name="understood" className="size-5 shrink-0 accent-coral" />I understand that this
          cannot be undone
        </label>
      </ConfirmDialog>
    </Panel>
  );
}

function expiryOfErasingNow(): number {
  return lastBackupExpiresAt(Date.now());
}

export default async function RecordPage({ params }: { params: Promise<{ pupilId: string }> }): Promise<ReactNode> {
  const holder = await orNotFound(recordHolder(await requireTeacher(), (await params).pupilId));
  const classes = holder.classes.map(({ name, standing, removed }) =>
    removed ? `${name} (removed)` : standing === "in use" ? name : `${name} (${standing})`,
  );
  return (
    <div className="max-w-2xl [&>section]:mb-4">
      <BackLink href={`/desk/records?class=${holder.classes[0]?.id}`}>Pupils’ records</BackLink>
      <PageHeader
        title={
          <span className="flex items-center gap-3">
            <Picture id={holder.avatar} className="size-10 shrink-0" />
            <bdi>{holder.name}</bdi>
          </span>
        }
        description={classes.join(", ")}
      />
      {holder.isWhollyTheirs ? (
        <>
          <Export {...holder} />
          <Erase {...holder} />
        </>
      ) : (
        <Notice title="Ask an administrator">
          This pupil is also in a class that you do not teach, and their record covers both. An administrator can export
          or erase it, under School.
        </Notice>
      )}
    </div>
  );
}
