import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { Clock } from "@/components/lesson/controls/Clock";
import { LiveSwitch } from "@/components/lesson/controls/LiveSwitch";
import { PauseButton } from "@/components/lesson/controls/PauseButton";
import { useCommand } from "@/components/lesson/controls/use-command";
import { usual } from "@/components/lesson/controls/usual-actions";
import { countOf } from "@/components/people/words";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Form, FormMessage } from "@/components/ui/Form";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { SubmitButton } from "@/components/ui/SubmitButton";
import type { DeskTournament } from "@/lib/server/tournaments/desk-feed";
import { formOf, type TournamentActions } from "./actions";
import { LEADERS_SWITCH, roundWords } from "./words";

interface RoundControlsProps {
  sessionId: string;
  lessonHref?: string;
  tournament: DeskTournament;
  actions: TournamentActions;
}

function stateOf({ phase, round, tables, paused, time }: DeskTournament): string {
  if (paused) return "The lesson is paused, and so is this clock.";
  if (phase === "finale") return "Pupils are looking at their points.";
  if (!time.running) return "The clock is waiting for pupils to arrive.";
  if (phase === "break") return "Pupils are paired as the round starts.";
  const inRound = tables.filter((table) => table.round === round);
  return `${inRound.filter(({ decided }) => decided).length} of ${countOf(inRound.length, "game")} finished.`;
}

const CLOCK_LABELS = { break: "Starts in", round: "Time left", finale: "Back at tables in", over: "" };

export function RoundControls({ sessionId, lessonHref, tournament, actions }: RoundControlsProps): ReactNode {
  const { phase, round, game, time, paused } = tournament;
  const { sendControl = usual.sendControl } = actions;
  const { run, trouble } = useCommand();
  const router = useRouter();
  const moveOn: TournamentActions["moveOn"] = () => actions.moveOn(formOf({ sessionId, phase, round }));
  return (
    <Panel>
      <div className="flex items-start justify-between gap-4">
        <div role="status" className="min-w-0">
          <h2 className="font-display text-2xl leading-tight font-semibold">
            {phase === "finale" ? "The tournament has ended" : `${roundWords(tournament)}: ${GAME_CARDS[game].name}`}
          </h2>
          <p className="mt-1 text-sm text-muted">{stateOf(tournament)}</p>
        </div>
        <p className="shrink-0 text-right text-sm text-muted">
          {paused ? "Paused" : CLOCK_LABELS[phase]}
          <Clock time={time} className="block text-4xl text-ink" />
        </p>
      </div>
      <div className="mt-4 flex flex-wrap items-end gap-2">
        <PauseButton paused={paused} send={(control) => run(sendControl({ sessionId, control }))} />
        {phase === "round" ? (
          // Keyed, so that a question left open about one round cannot end the next.
          <ConfirmDialog
            key={round}
            trigger="End round"
            title={`End round ${round} now?`}
            confirmLabel="End the round"
            action={moveOn}
          >
            Games that are still being played stop, and whoever is ahead wins.
          </ConfirmDialog>
        ) : (
          <Form
            action={moveOn}
            onDone={() => phase === "finale" && lessonHref !== undefined && router.push(lessonHref)}
            className="space-y-2"
          >
            <FormMessage />
            <SubmitButton>{phase === "break" ? `Start round ${round} now` : "Back to the tables"}</SubmitButton>
          </Form>
        )}

        {phase !== "finale" && (
          <ConfirmDialog
            trigger="End tournament"
            title="End the tournament?"
            confirmLabel="End the tournament"
            danger
            action={() => actions.end(formOf({ sessionId }))}
          >
            No more rounds are played. Games in play are decided on the score, and the lesson goes on afterwards.
          </ConfirmDialog>
        )}
      </div>
      {trouble && (
        <Notice tone="error" className="mt-3">
          {trouble}
        </Notice>
      )}
      <div className="mt-4 border-t border-line pt-3">
        <LiveSwitch
          {...LEADERS_SWITCH}
          on={tournament.showLeaders}
          turn={(showLeaders) => run(actions.showLeaders(formOf({ sessionId, showLeaders })))}
        />
      </div>
    </Panel>
  );
}
