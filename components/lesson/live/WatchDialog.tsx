import { StepForward } from "lucide-react";
import type { ReactNode } from "react";
import { MatchView } from "@/components/match/MatchView";
import { Button } from "@/components/ui/Button";
import { Interlude } from "@/components/yard/Interlude";
import { useLive } from "./context";
import { seatName } from "./live-words";
import { LiveDialog } from "./LiveDialog";
import { pupilsNamed } from "./seats";

/** Follows a table from match to match, or with no table, the pupil. */
export function WatchDialog({ table, pupilId }: { table: number | null; pupilId: string }): ReactNode {
  const { view, control } = useLive();
  const [pupil] = pupilsNamed(view, [pupilId]);
  const match = view.tables.find(({ number }) => number === table)?.match ?? pupil?.match;
  return (
    <LiveDialog title={table === null && pupil ? seatName(view, pupil) : `Table ${table}`} wide>
      <div className="yard relative -mx-3 h-[min(32rem,calc(100dvh-12.5rem))] transform-gpu overflow-hidden rounded-xl select-none sm:mx-0">
        {match ? <MatchView matchId={match.id} game={match.game} /> : <Interlude title="Between games" />}
      </div>
      <div className="mt-3 flex items-center justify-between gap-4">
        <p className="text-sm text-muted">Stalled? Move it on, as if time had run out.</p>
        <Button
          disabled={!match || view.paused}
          onClick={() => match && void control({ type: "moveOn", matchId: match.id })}
        >
          <StepForward aria-hidden />
          Move on
        </Button>
      </div>
    </LiveDialog>
  );
}
