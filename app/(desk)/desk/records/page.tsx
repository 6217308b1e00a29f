import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import { BackupNote } from "@/components/privacy/BackupNote";
import { BackLink } from "@/components/ui/BackLink";
import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { Select } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { PageHeader } from "@/components/ui/PageHeader";
import { Panel } from "@/components/ui/Panel";
import { requireTeacher } from "@/lib/server/auth/current";
import { lastBackupExpiresAt } from "@/lib/server/backups/expiry";
import { pupilsWithRecords, recordClasses } from "@/lib/server/privacy/access";

export const metadata: Metadata = { title: "Pupils’ records" };

interface Props {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export default async function RecordsPage({ searchParams }: Props): Promise<ReactNode> {
  const [teacher, query] = [await requireTeacher(), await searchParams];
  const classes = await recordClasses(teacher);
  const chosen = classes.find(({ id }) => id === query["class"]) ?? (classes.length === 1 ? classes[0] : undefined);
  const pupils = chosen ? await pupilsWithRecords(teacher, chosen.id) : [];
  const erasedAt = /^\d{13}$/.test(String(query["erased"])) ? Number(query["erased"]) : null;
  return (
    <div className="max-w-2xl">
      {teacher.isAdmin ? (
        <BackLink href="/desk/school/privacy">Privacy</BackLink>
      ) : (
        <BackLink href="/desk">Today</BackLink>
      )}
      <PageHeader
        title="Pupils’ records"
        description="Export or erase all that is stored about one pupil, also one who has left."
      />
      {erasedAt !== null && (
        <Notice tone="success" title="The pupil has been erased." className="mb-4">
          <BackupNote expiresAt={lastBackupExpiresAt(erasedAt)} />
        </Notice>
      )}
      <Panel className="space-y-4">
        {classes.length === 0 && <p className="text-sm text-muted">You have no classes.</p>}
        {classes.length > 1 && (
          <form className="flex items-end gap-2">
            <Select label="Class" name="class" defaultValue={chosen?.id} className="min-w-0 flex-1">
              {classes.map(({ id, name, standing }) => (
                <option key={id} value={id}>
                  {standing === "in use" ? name : `${name} (${standing})`}
                </option>
              ))}
            </Select>
            <Button type="submit">Show pupils</Button>
          </form>
        )}
        {chosen && pupils.length === 0 && <p className="text-sm text-muted">This class has no pupils.</p>}
        {pupils.length > 0 && (
          <ul className="grid gap-x-4 sm:grid-cols-2">
            {pupils.map(({ id, name, avatar, removed }) => (
              <li key={id}>
                <Link
                  href={`/desk/records/${id}`}
                  prefetch={false}
                  className="flex min-h-11 items-center gap-3 rounded-xl px-2 py-1 hover:bg-paper"
                >
                  <Picture id={avatar} className="size-7 shrink-0" />
                  <bdi className="min-w-0 font-medium wrap-anywhere text-yard underline">{name}</bdi>
                  {removed && <Badge>Removed</Badge>}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Panel>
    </div>
  );
}
