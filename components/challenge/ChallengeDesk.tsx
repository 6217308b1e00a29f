"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { PauseButton } from "@/components/lesson/controls/PauseButton";
import { TroubleNotice } from "@/components/lesson/controls/TroubleNotice";
import { useCommand } from "@/components/lesson/controls/use-command";
import { usual } from "@/components/lesson/controls/usual-actions";
import { countOf } from "@/components/people/words";
import { ProjectorControls } from "@/components/projector/ProjectorControls";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { useFeed } from "@/lib/client/use-feed";
import type { Appraisal } from "@/lib/server/challenges/deal";
import type { ChallengeReport } from "@/lib/server/challenges/feed";
import type { Talk } from "@/lib/server/challenges/stored";
import type { ChallengeActions } from "./actions";
import { DealCards } from "./DealCards";
import { DealPicker } from "./DealPicker";
import { TalkControls } from "./TalkControls";
import { WayList } from "./WayList";

interface DeskProps {
  classId: string;
  /** Null if the class is in no lesson. Giving a deal then starts one. */
  sessionId: string | null;
  suggestion: Appraisal;
  actions?: ChallengeActions;
}

interface RunningProps {
  classId: string;
  sessionId: string;
  report: ChallengeReport;
  paused: boolean;
  actions: ChallengeActions;
  onAnother: () => void;
}

function Running({ classId, sessionId, report, paused, actions, onAnother }: RunningProps): ReactNode {
  const { sendControl, setTalk, backToTables } = actions;
  const { run, trouble } = useCommand();
  const router = useRouter();
  const change = (talk: Partial<Talk>): Promise<boolean> => run(setTalk({ sessionId, ...talk }));
  async function leave(): Promise<void> {
    if (await run(backToTables({ sessionId }))) router.push(`/desk/classes/${classId}/lesson`);
  }
  const { cards, target, groups, madeIt, stillLooking } = report;
  const dealtTo = madeIt + stillLooking.length;
  return (
    <>
      <Panel
        title={`Ways the class made ${target}`}
        description={
          dealtTo === 0
            ? "Each pupil gets the deal on joining."
            : `${madeIt} of ${dealtTo} made it${madeIt > 0 ? `, in ${countOf(groups.length, "way")}` : " so far"}.`
        }
        actions={
          <>
            <PauseButton
              paused={paused}

              send={(control) => run(sendControl({ sessionId, control }))}
            />
            <Button onClick={onAnother}>Another deal</Button>
            <Button onClick={() => void leave()}>Back to the tables</Button>
          </>
        }
      >
        <DealCards cards={cards} target={target} className="mb-3 rounded-2xl yard p-3 text-[0.6rem]" />
        <WayList report={report} change={change} />
        {stillLooking.length > 0 && (
          <p className="mt-3 text-sm wrap-anywhere text-muted">
            <span className="font-medium text-ink">Still looking:</span> {stillLooking.join(", ")}
          </p>
        )}
      </Panel>
      {trouble && <Notice tone="error">{trouble}</Notice>}
      <TalkControls report={report} change={change} />
    </>
  );
}

function InLesson({ classId, sessionId, suggestion, actions }: Required<DeskProps> & { sessionId: string }): ReactNode {
  const { data, gone } = useFeed("challenge", { sessionId });

  const [choosing, setChoosing] = useState(false);
  const report = data?.challenge;
  if (!data && !gone) return <Panel title="Looking at the class…" />;
  if (data?.inTournament) {
    return (
      <Panel title="The class is in a tournament" description="You can give a deal once it has ended.">
        <ButtonLink href={`/desk/classes/${classId}/lesson/tournament`} prefetch={false}>
          Go to the tournament
        </ButtonLink>
      </Panel>
    );
  }
  return (
    <>
      <TroubleNotice />
      {(gone || data?.ended) && <Notice>The lesson has ended. Giving a deal starts a new one.</Notice>}
      {data?.paused && !data.ended && (
        <Notice>The class is paused. Ways that you show still go on the projector.</Notice>
      )}
      {report && !choosing ? (
        <Running
          {...{ classId, sessionId, report, actions }}
          paused={data.paused}
          onAnother={() => setChoosing(true)}
        />
      ) : (
        <DealPicker
          {...{ classId, actions }}
          title={report ? "Another deal" : "Choose a deal"}
          first={suggestion}
          onGiven={() => setChoosing(false)}
        />
      )}
      {report && choosing && <Button onClick={() => setChoosing(false)}>Back to the ways of {report.target}</Button>}
    </>
  );
}

/** The teacher's side of a class challenge: the deal, the ways as they come in, and the number talk. */
export function ChallengeDesk({ classId, sessionId, suggestion, actions = usual }: DeskProps): ReactNode {
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
      <div className="flex min-w-0 flex-col gap-4">
        {sessionId === null ? (
          <DealPicker {...{ classId, actions }} title="Choose a deal" first={suggestion} />
        ) : (
          <InLesson key={sessionId} {...{ classId, sessionId, suggestion, actions }} />
        )}
      </div>
      {sessionId === null ? (
        <Notice>
          The class is not in a lesson. Giving a deal starts one, with a code on the projector to join it.
        </Notice>
      ) : (
        <ProjectorControls sessionId={sessionId} setProjector={actions.setProjector} />
      )}
    </div>
  );
}
