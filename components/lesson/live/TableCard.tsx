import { useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import { Bot, Eye } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import type { LiveTable } from "@/lib/server/sessions/view-types";
import { useLive } from "./context";
import { PupilChip, type Drop } from "./PupilChip";
import { mostSeatsFor, pupilsNamed } from "./seats";

export function TableCard({ table: { number, pupilIds, match } }: { table: LiveTable }): ReactNode {
  const { view, open } = useLive();
  const full = pupilIds.length >= mostSeatsFor(view, pupilsNamed(view, pupilIds)[0]);
  const { setNodeRef, isOver } = useDroppable({ id: number, data: { table: number } satisfies Drop, disabled: full });
  return (
    <section
      ref={setNodeRef}
      aria-label={`Table ${number}`}
      className={clsx("min-w-0 rounded-2xl border p-2", isOver ? "border-green bg-mint/30" : "border-line bg-white")}
    >
      <div className="flex items-center justify-between pl-2">
        <h3 className="font-display text-lg font-semibold">Table {number}</h3>
        <Button
          tone="quiet"
          size="small"
          aria-haspopup="dialog"
          aria-label={`Watch table ${number}`}
          onClick={() => open({ dialog: "watch", table: number, pupilId: pupilIds[0] ?? "" })}
        >
          <Eye aria-hidden />
          Watch
        </Button>
      </div>
      <ul>
        {pupilsNamed(view, pupilIds).map((pupil) => (
          <PupilChip key={pupil.id} pupil={pupil} swappable={full} />
        ))}
        {match?.bots.map((_, index) => (
          <li key={index} className="flex min-h-11 items-center gap-1.5 px-1.5 text-sm text-muted">
            <Bot aria-hidden className="size-7 p-0.5" />A bot is filling in
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Shown only while a pupil is being dragged. */
export function NewTable(): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: "new table", data: { table: null } satisfies Drop });
  const look = isOver ? "border-green bg-mint/30" : "border-ink/25";
  return (
    <div ref={setNodeRef} className={`grid min-h-24 place-items-center rounded-2xl border-2 border-dashed ${look}`}>
      A new table
    </div>
  );
}
