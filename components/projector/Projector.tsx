"use client";

import clsx from "clsx";
import { Eye, Play, QrCode, Star } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import type { ChallengeActions } from "@/components/challenge/actions";
import { WallChallenge } from "@/components/challenge/WallChallenge";
import { WallTalk } from "@/components/challenge/WallTalk";
import { useCommand } from "@/components/lesson/controls/use-command";
import { usual } from "@/components/lesson/controls/usual-actions";
import { TournamentBoard } from "@/components/tournament/TournamentBoard";
import { Interlude } from "@/components/yard/Interlude";
import { BAR_BUTTON, YardFrame } from "@/components/yard/YardFrame";
import { useFeed } from "@/lib/client/use-feed";
import type { Projection } from "@/lib/server/projector/scene";
import { ClassGoal } from "./ClassGoal";
import { Ending } from "./Ending";
import { FullScreen } from "./FullScreen";
import { CornerCode, Lobby, type Door } from "./Joining";
import styles from "./wall.module.css";
import { WallTable } from "./WallTable";
import { Parade, StarCount } from "./Winnings";

interface ProjectorProps {
  sessionId: string;
  className: string;
  door: Door;
  actions?: Pick<ChallengeActions, "sendControl" | "setProjector" | "setTalk">;
}

type Shown = Pick<Required<ProjectorProps>, "sessionId" | "door" | "actions"> & { projection: Projection };

function EyesUp(): ReactNode {
  return (
    <div role="status" className="flex h-full flex-col items-center justify-center">
      <div aria-hidden className="flex gap-2 text-gold">
        <Eye className="size-44" />
        <Eye className="size-44" />
      </div>
      <h2 className="font-display text-7xl font-semibold">Eyes up</h2>
    </div>
  );
}

function Stage({ sessionId, door, actions, projection: { scene, className } }: Shown): ReactNode {
  const scaled = (content: ReactNode): ReactNode => <div className={clsx(styles.scaled, "h-full")}>{content}</div>;
  switch (scene.kind) {
    case "lobby":
      return scaled(<Lobby door={door} arrived={scene.arrived} />);
    case "goal":
      return scaled(<ClassGoal sessionId={sessionId} goal={scene.goal} top={scene.top} />);
    case "table":
      return (
        <WallTable sessionId={sessionId}>{scaled(<ClassGoal sessionId={sessionId} goal={scene.goal} />)}</WallTable>
      );
    case "challenge":
      return scaled(<WallChallenge {...scene} />);
    case "talk":
      return scaled(<WallTalk sessionId={sessionId} setTalk={actions.setTalk} {...scene} />);
    case "tournament":
      return <TournamentBoard sessionId={sessionId} />;
    case "eyesUp":
      return scaled(<EyesUp />);
    case "ending":
      return scaled(<Ending sessionId={sessionId} goal={scene.goal} className={className} />);
  }
}

function Wall(shown: Shown): ReactNode {
  const { sessionId, door, projection } = shown;
  const { scene } = projection;
  return (
    <div className={styles.room}>
      <div className="flex h-full flex-col">
        <div className="relative min-h-0 flex-1">
          <Stage {...shown} />
        </div>
        {scene.kind !== "lobby" && scene.kind !== "ending" && (
          <div className={clsx(styles.scaled, "flex h-13 shrink-0 items-center gap-4 px-3")}>
            {scene.kind === "table" && <StarCount stars={scene.goal.stars} className="text-2xl" />}
            {scene.kind === "goal" && <Parade sessionId={sessionId} goal={scene.goal} size="size-7" most={6} />}
            <CornerCode {...door} />
          </div>
        )}
      </div>
    </div>
  );
}

/** The whole window that the class looks at. It has no link to the desk, where children's slips are shown. */
export function Projector({ sessionId, className, door, actions = usual }: ProjectorProps): ReactNode {
  const { sendControl, setProjector } = actions;
  const { data: projection, gone } = useFeed("projector", { sessionId });
  const { run } = useCommand();
  const router = useRouter();
  // The QR code is drawn by the server.
  const isOutOfDate = projection !== undefined && projection.code !== door.code;
  useEffect(() => void (isOutOfDate && router.refresh()), [isOutOfDate, router]);

  const nextId = projection?.nextId;
  useEffect(() => void (nextId && router.replace(`/projector/${nextId}`)), [nextId, router]);
  const kind = projection?.scene.kind;
  const inLobby = kind === "lobby";
  const held = projection?.scene.kind === "lobby" && projection.scene.held;
  const corner = (
    <>
      <FullScreen />
      {held && (
        <button
          type="button"
          className={BAR_BUTTON}
          onClick={() => void run(sendControl({ sessionId, control: { type: "begin" } }))}
        >
          <Play aria-hidden />
          Begin
        </button>
      )}
      {kind && !held && kind !== "ending" && kind !== "eyesUp" && (
        <button
          type="button"
          className={BAR_BUTTON}
          // The second click of a double click on Begin, or on this, would land here.
          onClick={({ detail }) =>
            void (detail < 2 && run(setProjector({ sessionId, shows: inLobby ? "goal" : "lobby" })))
          }
        >
          {inLobby ? <Star aria-hidden /> : <QrCode aria-hidden />}
          <span className="whitespace-nowrap max-lg:sr-only">{inLobby ? "Class goal" : "Lobby"}</span>
        </button>
      )}
    </>
  );
  return (
    <YardFrame title={className} corner={corner} inLesson>
      {projection ? (
        <Wall {...{ sessionId, door, actions, projection }} />
      ) : (
        <Interlude title={gone ? "This lesson is not here any more" : "Getting ready"} />
      )}
    </YardFrame>
  );
}
