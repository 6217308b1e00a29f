import { Hourglass } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { orNotFound } from "@/app/answers";
import { Answer } from "@/components/reports/Answer";
import { writeLongDay } from "@/components/reports/figure-words";
import { pupilLink } from "@/components/reports/links";
import { gameName, modeName } from "@/components/reports/query-words";
import { Replay } from "@/components/reports/Replay";
import { replayHeadline, sceneOf } from "@/components/reports/replay-words";
import { BackLink } from "@/components/ui/BackLink";
import { EmptyState } from "@/components/ui/EmptyState";
import { PageHeader } from "@/components/ui/PageHeader";
import { replayFor } from "@/lib/server/reports/attempts";
import { openPupil, type PupilProps } from "../../../../subjects";

export const metadata: Metadata = { title: "Replay" };

/** No attempt has the id 0. */
const idSchema = z.coerce.number().pipe(z.int32().positive()).catch(0);

export default async function ReplayPage(props: PupilProps<{ attemptId: string }>): Promise<ReactNode> {
  const subject = await openPupil(props);
  const { pupil, today } = subject;
  const replay = await orNotFound(replayFor(subject, idSchema.parse((await props.params).attemptId)));
  const back = (
    <BackLink href={pupilLink(subject, pupil.id, "attempts", { list: "targets" })}>All their targets</BackLink>
  );
  if (!replay) {
    return (
      <EmptyState icon={<Hourglass />} title="There is no target to replay yet" action={back}>
        A target can be replayed once it has been made or has passed.
      </EmptyState>
    );
  }
  const { target, moments, listed } = replay;
  return (
    <>
      {back}
      <PageHeader as="h2" title="How did they get there?" />
      <div className="space-y-4">
        <Answer headline={replayHeadline(pupil.name, target, moments)}>
          <p>
            {writeLongDay(listed.day, today)} · {gameName(listed.game)} · {modeName(listed.mode)}
            {listed.paired && " · in a pair"}
          </p>
        </Answer>
        <Replay key={listed.id} target={target.target} scenes={moments.map((moment) => sceneOf(moment, target))} />
      </div>
    </>
  );
}
