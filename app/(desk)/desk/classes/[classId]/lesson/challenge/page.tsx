import type { Metadata } from "next";
import type { ReactNode } from "react";
import { setProjector, setTalk } from "@/app/(yard)/projector/actions";
import { orNotFound } from "@/app/answers";
import { ChallengeDesk } from "@/components/challenge/ChallengeDesk";
import { BackLink } from "@/components/ui/BackLink";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { PageHeader } from "@/components/ui/PageHeader";
import { requireTeacher } from "@/lib/server/auth/current";
import { freshDeal } from "@/lib/server/challenges/deal";
import { classOf } from "@/lib/server/classes/access";
import { liveSessionIn } from "@/lib/server/sessions/past";
import { sendControl } from "../actions";
import { backToTables, checkDeal, giveDeal, suggestDeal } from "./actions";

export const metadata: Metadata = { title: "Class challenge" };

export default async function ChallengePage({ params }: { params: Promise<{ classId: string }> }): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id } = await orNotFound(classOf(teacher, (await params).classId));
  const sessionId = await liveSessionIn(teacher, id);
  return (
    <>
      <KeepFresh drawing={crypto.randomUUID()} />
      <BackLink href={`/desk/classes/${id}/lesson`}>{sessionId ? "The lesson" : "All lessons"}</BackLink>
      <PageHeader as="h2" title="Class challenge" />
      <ChallengeDesk
        classId={id}
        sessionId={sessionId}
        suggestion={freshDeal("easy")}
        actions={{ suggestDeal, checkDeal, giveDeal, setTalk, backToTables, sendControl, setProjector }}
      />
    </>
  );
}
