import { Trophy } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { setProjector } from "@/app/(yard)/projector/actions";
import { orNotFound } from "@/app/answers";
import { TournamentDesk } from "@/components/tournament/TournamentDesk";
import { BackLink } from "@/components/ui/BackLink";
import { ButtonLink } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/EmptyState";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { PageHeader } from "@/components/ui/PageHeader";
import { TOURNAMENT_GAMES } from "@/lib/games/tournament/draw";
import { requireTeacher } from "@/lib/server/auth/current";
import { liveSessionIn } from "@/lib/server/sessions/past";
import { tournamentSessionOf } from "@/lib/server/tournaments/reading";
import { sendControl } from "../actions";
import { end, moveOn, showLeaders, start } from "./actions";

export const metadata: Metadata = { title: "Tournament" };

export default async function TournamentPage({ params }: { params: Promise<{ classId: string }> }): Promise<ReactNode> {
  const { classId } = await params;
  const teacher = await requireTeacher();
  const sessionId = await orNotFound(tournamentSessionOf(teacher, classId));
  const lesson = `/desk/classes/${classId}/lesson`;
  if (sessionId === null) {
    const action = (
      <ButtonLink href={lesson} tone="primary">
        Start a lesson
      </ButtonLink>
    );
    return (
      <EmptyState icon={<Trophy />} title="A tournament is part of a lesson" action={action}>
        Start one, let the class join, and then choose Tournament.
      </EmptyState>
    );
  }

  return (
    <>
      <KeepFresh drawing={crypto.randomUUID()} />
      <BackLink href={lesson}>{(await liveSessionIn(teacher, classId)) ? "The lesson" : "All lessons"}</BackLink>
      <PageHeader as="h2" title="Tournament" />
      <TournamentDesk
        key={sessionId}
        sessionId={sessionId}
        lessonHref={lesson}
        offered={TOURNAMENT_GAMES}
        actions={{ start, moveOn, end, showLeaders, sendControl, setProjector }}
      />
    </>
  );
}
