"use client";

import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import type { LessonActions } from "@/components/lesson/controls/actions";
import { LiveSwitch } from "@/components/lesson/controls/LiveSwitch";
import { useCommand } from "@/components/lesson/controls/use-command";
import { usual } from "@/components/lesson/controls/usual-actions";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Select } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { useConnectionLost } from "@/lib/client/connection";
import { useFeed } from "@/lib/client/use-feed";
import type { ProjectorChange, ProjectorState } from "@/lib/server/projector/controls";

const SHOWING: Record<ProjectorState["showing"], string> = {
  lobby: "It shows the code, and who has arrived.",
  goal: "It shows the class goal.",
  table: "It shows one table’s game.",
  challenge: "It shows the deal, and how many ways have been found.",
  talk: "It shows the number talk.",
  tournament: "It shows the tournament.",
  eyesUp: "It says “Eyes up” until you resume.",
  ending: "The lesson has ended, and it shows what the class won.",
};

const ACTIVITY_NAMES: Record<string, string> = { challenge: "Challenge", tournament: "Tournament" };

interface ChoicesProps {
  state: ProjectorState;
  change: (what: Omit<ProjectorChange, "sessionId">) => Promise<boolean>;
}

function Choices({ state: { activity, showing, tables, topFive }, change }: ChoicesProps): ReactNode {
  const choice = (label: string, shows: "lobby" | "goal", pressed: boolean): ReactNode => (
    <Button tone={pressed ? "primary" : "plain"} aria-pressed={pressed} onClick={() => void change({ shows })}>
      {label}
    </Button>
  );
  const followed = tables.find((table) => table.followed);
  return (
    <div className="grid gap-4">
      <div role="group" aria-label="Show" className="grid grid-cols-2 gap-2">
        {choice("Lobby", "lobby", showing === "lobby")}
        {choice(ACTIVITY_NAMES[activity] ?? "Class goal", "goal", !["lobby", "table", "eyesUp"].includes(showing))}
      </div>
      {activity === "tables" && (
        <>
          <Select
            label="Or one table’s game"
            help="Players go by colours, so nobody is seen to miss or to lose."
            value={followed?.matchId ?? ""}
            disabled={tables.length === 0}
            onChange={({ target: { value } }) => void change(value ? { matchId: value } : { shows: "goal" })}
          >
            <option value="">
              {showing === "table" && !followed ? "Between games" : tables.length > 0 ? "No table" : "No tables yet"}
            </option>
            {tables.map(({ matchId, names }) => (
              <option key={matchId} value={matchId}>
                {names.join(", ")}
              </option>
            ))}
          </Select>
          <LiveSwitch
            label="Top five beside the goal"
            help="A small class gets a shorter list, so that it never tells who is last."
            on={topFive}
            turn={(on) => change({ topFive: on })}
          />
        </>
      )}
    </div>
  );
}

interface ControlsProps extends Partial<Pick<LessonActions, "setProjector">> {
  sessionId: string;
}

/** Chooses what a session's projector shows, from any device. */
export function ProjectorChoices({ sessionId, setProjector = usual.setProjector }: ControlsProps): ReactNode {
  const { data: state, gone } = useFeed("projectorControls", { sessionId });
  const lost = useConnectionLost();
  const { run, trouble } = useCommand();
  const status = state ? SHOWING[state.showing] : gone ? "This lesson is not here any more." : "Looking…";
  return (
    <div className="space-y-4">
      <ButtonLink href={`/projector/${sessionId}`} target="projector" prefetch={false} className="w-full">
        <ExternalLink aria-hidden /> Open the projector’s window
      </ButtonLink>
      <p role="status" className="text-sm text-muted">
        {lost ? "Reconnecting…" : status}
      </p>
      {state && state.showing !== "ending" && (
        <Choices state={state} change={(what) => run(setProjector({ sessionId, ...what }))} />
      )}
      {trouble && <Notice tone="error">{trouble}</Notice>}
    </div>
  );
}

export function ProjectorControls({ className, ...props }: ControlsProps & { className?: string }): ReactNode {
  return (
    <Panel title="Projector" className={className}>
      <ProjectorChoices {...props} />
    </Panel>
  );
}
