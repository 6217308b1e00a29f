import { useDraggable, useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { LEVEL_NAMES } from "@/components/people/level-words";
import { Picture } from "@/components/people/Picture";
import { Badge } from "@/components/ui/Badge";
import type { LivePupil } from "@/lib/server/sessions/view-types";
import { isPlacing } from "../lesson-words";
import { useLive } from "./context";
import { seatName, statusWords } from "./live-words";
import { canMove } from "./seats";

/** What a pupil can be dropped on: a table, a new one (null), or at a full table a classmate to swap with. */
export type Drop = { table: number | null } | { otherId: string };

interface PupilChipProps {
  pupil: LivePupil;
  swappable?: boolean;
  /** Away from a table, the line under the name says which game it is. */
  namesGame?: boolean;
}

/** A pupil at a glance. Pressing opens their controls, which can do by keyboard all that dragging does. */
export function PupilChip({ pupil, swappable = false, namesGame = false }: PupilChipProps): ReactNode {
  const { view, open } = useLive();
  const { id, match } = pupil;
  const { setNodeRef: dragRef, listeners, isDragging } = useDraggable({ id, disabled: !canMove(view, pupil) });
  const { setNodeRef: dropRef, isOver } = useDroppable({
    id,
    data: { otherId: id } satisfies Drop,
    disabled: !swappable,
  });
  const [status, tone] = statusWords(pupil, view.paused);
  const card = match && pupil.status !== "out" ? GAME_CARDS[match.game] : null;
  const about = pupil.placed && isPlacing(view) ? "Placed" : namesGame && card?.name;
  const line = [about, card ? card.describeScore(match?.score ?? 0) : LEVEL_NAMES[pupil.level]];
  return (
    <li ref={dropRef} className={clsx("rounded-xl", isOver && "bg-mint/60")}>
      <button
        ref={dragRef}
        {...listeners}
        type="button"
        aria-haspopup="dialog"
        onClick={() => open({ dialog: "pupil", pupilId: id })}
        className={clsx(
          "flex min-h-11 w-full items-center gap-1.5 rounded-xl px-1.5 py-0.5 text-left text-sm select-none hover:bg-paper",
          isDragging && "opacity-40",
        )}
      >
        <Picture id={pupil.avatar} className={clsx("size-7 shrink-0", pupil.status === "away" && "grayscale")} />
        <span className="min-w-0 flex-1 leading-tight">
          <bdi className="line-clamp-2 text-left font-medium wrap-anywhere">{seatName(view, pupil)}</bdi>{" "}
          <span className="flex items-center gap-1 text-xs text-muted">
            {pupil.level === "gold" && (
              <Star
                role="img"
                aria-label="Gold"
                aria-hidden={!card}
                className="size-3 shrink-0 fill-gold text-[#a87f12]"
              />
            )}
            <span className="truncate">{line.filter(Boolean).join(" · ")}</span>
          </span>
        </span>{" "}
        <Badge tone={tone}>{status}</Badge>
      </button>
    </li>
  );
}
