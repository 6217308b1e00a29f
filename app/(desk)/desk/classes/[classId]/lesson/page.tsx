import { Users } from "lucide-react";
import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { z } from "zod";
import { setProjector } from "@/app/(yard)/projector/actions";
import { orNotFound } from "@/app/answers";
import { sessionOffers } from "@/components/choose/offers";
import { Joining } from "@/components/lesson/live/Joining";
import { LiveLesson } from "@/components/lesson/live/LiveLesson";
import { PastLessons } from "@/components/lesson/start/PastLessons";
import { QuickStarts } from "@/components/lesson/start/QuickStarts";
import { SeatingPlans } from "@/components/lesson/start/SeatingPlans";
import { StartForm } from "@/components/lesson/start/StartForm";
import { ButtonLink } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/EmptyState";
import { KeepFresh } from "@/components/ui/KeepFresh";
import { Panel } from "@/components/ui/Panel";
import { dayOf } from "@/lib/learning/calendar";
import { requireTeacher } from "@/lib/server/auth/current";
import { classOf } from "@/lib/server/classes/access";
import { classesOf } from "@/lib/server/classes/classes";
import { pupilsOf } from "@/lib/server/classes/pupils";
import { pupilOrigin } from "@/lib/server/http/addresses";
import { isPlacement } from "@/lib/server/sessions/alone";
import { seatingPlansOf } from "@/lib/server/sessions/groups";
import { liveSessionIn, sessionsOf, SESSIONS_A_PAGE } from "@/lib/server/sessions/past";
import { lessonView } from "@/lib/server/sessions/view";
import { tournamentSessionOf } from "@/lib/server/tournaments/reading";
import { allowTwoTogether, changeLessonGame, endLesson, forgetTables, keepTwoApart, placeClass } from "./actions";
import { repeatLesson, reshuffleTables, saveTables, sendControl, startLesson } from "./actions";

export const metadata: Metadata = { title: "Lesson" };

interface Props {
  params: Promise<{ classId: string }>;
  searchParams: Promise<{ page?: string | string[] }>;
}

const pageSchema = z.coerce.number().int().min(0).max(10_000).catch(0);

export default async function LessonPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id: classId, code, timeZone } = await orNotFound(classOf(teacher, (await params).classId));
  const plans = await seatingPlansOf(teacher, classId);
  const planActions = { forgetTables, keepTwoApart, allowTwoTogether };
  const [offers, sessionId] = [sessionOffers(), await liveSessionIn(teacher, classId)];
  if (sessionId) {
    const actions = {
      ...planActions,
      sendControl,
      setProjector,
      changeLessonGame,
      reshuffleTables,
      saveTables,
      endLesson,
    };
    const first = await lessonView(teacher, sessionId);
    const joining = <Joining code={code} origin={pupilOrigin(await headers())} />;
    return <LiveLesson key={sessionId} {...{ first, classId, joining, offers, plans, actions }} />;
  }

  const pupils = (await pupilsOf(teacher, classId)).map(({ id, displayName, profile }) => ({
    id,
    name: displayName,
    level: profile.level,
  }));
  const page = pageSchema.parse((await searchParams).page);
  const newest = await sessionsOf(teacher, classId);
  const listed = page === 0 ? newest : await sessionsOf(teacher, classId, page);
  const classes = (await classesOf(teacher)).map(({ id, name }) => ({ id, name }));
  const earlyLearners = pupils.filter(({ level }) => level === "early").length;
  const last = newest.find((session) => !isPlacement(session));
  const hadTournament = (await tournamentSessionOf(teacher, classId)) !== null;
  const past = (
    <PastLessons
      {...{ classId, timeZone, page }}
      today={dayOf(new Date().getTime(), timeZone)}
      sessions={listed.slice(0, SESSIONS_A_PAGE)}
      hasOlder={listed.length > SESSIONS_A_PAGE}
    />
  );
  return (
    <div className="space-y-4">
      <KeepFresh drawing={crypto.randomUUID()} />
      {pupils.length === 0 ? (
        <EmptyState
          icon={<Users />}
          title="A lesson needs pupils"
          action={
            <ButtonLink href={`/desk/classes/${classId}/pupils`} tone="primary">
              Add pupils
            </ButtonLink>
          }
        >
          Paste their names, and you can start straight away.
        </EmptyState>
      ) : (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_19rem]">
          <div className="contents lg:grid lg:grid-cols-1 lg:gap-4">
            <StartForm
              {...{ classId, classes, offers, earlyLearners }}
              groupings={plans.groupings}
              start={startLesson}
            />
            <div className="max-lg:order-last">{past}</div>
          </div>
          <div className="contents lg:grid lg:grid-cols-1 lg:gap-4">
            <QuickStarts {...{ classId, last, earlyLearners, hadTournament, repeatLesson, placeClass }} />
            {pupils.length > 1 && (
              <Panel title="Who sits with whom">
                <SeatingPlans {...{ classId, pupils, plans }} actions={planActions} />
              </Panel>
            )}
          </div>
        </div>
      )}
      {pupils.length === 0 && newest.length > 0 && past}
    </div>
  );
}
