import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { AttemptList } from "@/components/reports/AttemptList";
import { DownloadButton } from "@/components/reports/DownloadButton";
import { PupilFrame } from "@/components/reports/frames";
import { classPath, pupilLink } from "@/components/reports/links";
import { Paging } from "@/components/reports/Paging";
import { replayLink } from "@/components/reports/replay-link";
import { Panel } from "@/components/ui/Panel";
import { Pills } from "@/components/ui/Pills";
import { attemptPage, type ListName } from "@/lib/server/reports/attempts";
import { openPupil, type PupilProps } from "../../../subjects";

export const metadata: Metadata = { title: "Pupil’s attempts" };

const LISTS: Record<ListName, { title: string; note: string }> = {
  sums: {
    title: "Sums and targets",
    note: "A retry, or a sum done with help, is not part of right first time. Choose a target to replay it.",
  },
  targets: { title: "Targets alone", note: "Choose one to replay it, step by step." },
  calls: { title: "Calls", note: "In Same Number Hunt. A time-out or a skip is not part of recall." },
  flips: {
    title: "Flips",
    note: "In Number Hunt. A slip forgets a cap that was shown. Guesses and luck are not part of recall.",
  },
};

const addressSchema = z.object({
  list: z.enum(["sums", "targets", "calls", "flips"]).catch("sums"),
  start: z.coerce.number().pipe(z.int32().positive()).optional().catch(undefined),
});

export default async function PupilAttemptsPage(props: PupilProps): Promise<ReactNode> {
  const subject = await openPupil(props);
  const { classId, pupilId, timeZone, today } = subject;
  const { list, start } = addressSchema.parse(await props.searchParams);
  const { attempts, isNewest, older } = await attemptPage(subject, list, start);
  const hrefOf = (name: string, from?: number): string =>
    pupilLink(subject, pupilId, "attempts", { list: name, start: from });
  const links = Object.entries(LISTS).map(([name, { title }]) => ({
    label: title,
    href: hrefOf(name),
    current: name === list,
  }));
  return (
    <PupilFrame subject={subject} page="attempts" kept={{ list }}>
      <Panel className="space-y-4">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Pills label="Kinds of attempt" links={links} />
          <DownloadButton path={classPath(classId, "export/attempts")} subject={subject} label="Download all" />
        </div>
        <p className="text-sm text-muted">
          {LISTS[list].note} Times are for {timeZone.replaceAll("_", " ")}.
        </p>
        {attempts.length === 0 ? (
          <p className="rounded-xl bg-paper p-8 text-center text-sm text-muted">There are none on these days.</p>
        ) : (
          <AttemptList
            label={LISTS[list].title}
            attempts={attempts}
            timeZone={timeZone}
            today={today}
            replayOf={(listed) => replayLink(subject, pupilId, listed)}
          />
        )}
        <Paging newest={isNewest ? null : hrefOf(list)} older={older === null ? null : hrefOf(list, older)} />
      </Panel>
    </PupilFrame>
  );
}
