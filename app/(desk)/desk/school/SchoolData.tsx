import type { ReactNode } from "react";
import { DataPanel } from "@/components/desk/DataPanel";
import { requireTeacher } from "@/lib/server/auth/current";
import { dataStatus } from "@/lib/server/backups/status";
import { mailSettings } from "@/lib/server/mail/settings";

/** @public */
export async function SchoolData(): Promise<ReactNode> {
  const admin = await requireTeacher();
  return <DataPanel status={await dataStatus(admin)} mail={await mailSettings(admin)} />;
}
