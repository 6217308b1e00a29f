import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DownloadButton } from "@/components/reports/DownloadButton";
import { ClassFrame } from "@/components/reports/frames";
import { classPath } from "@/components/reports/links";
import { Panel } from "@/components/ui/Panel";
import { openClass, type ReportProps } from "../../subjects";

export const metadata: Metadata = { title: "Export" };

const FILES = [
  {
    name: "pupils",
    title: "Pupil summary",
    description: "A row for each pupil: secure facts, time practised, and every share and skill beside its count.",
    label: "Download the summary",
  },
  {
    name: "attempts",
    title: "Every attempt",
    description: "A row for each sum, target, call and flip, oldest first, with what was asked and answered.",
    label: "Download the attempts",
  },
];

export default async function ExportPage(props: ReportProps): Promise<ReactNode> {
  const subject = await openClass(props);
  return (
    <ClassFrame subject={subject} page="export">
      <div className="grid gap-4 md:grid-cols-2">
        {FILES.map(({ name, title, description, label }) => (
          <Panel key={name} title={title} description={description}>
            <DownloadButton path={classPath(subject.classId, `export/${name}`)} subject={subject} label={label} />
          </Panel>
        ))}
      </div>
      <p className="text-sm text-muted">
        Both are CSV files, for a spreadsheet, and cover the dates and the game above. They hold children’s names, so
        keep them where your school keeps its records.
      </p>
    </ClassFrame>
  );
}
