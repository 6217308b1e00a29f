import { DndContext, DragOverlay, MouseSensor, pointerWithin, TouchSensor, useSensor, useSensors } from "@dnd-kit/core";
import type { Announcements, DragEndEvent } from "@dnd-kit/core";
import { useState, type ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import type { LivePupil } from "@/lib/server/sessions/view-types";
import { useLive } from "./context";
import { seatName } from "./live-words";
import { PupilChip, type Drop } from "./PupilChip";
import { pupilsNamed } from "./seats";
import { NewTable, TableCard } from "./TableCard";

const GRID = "grid grid-cols-[repeat(auto-fill,minmax(14.5rem,1fr))]";
const MOUSE = { activationConstraint: { distance: 6 } };
/** A finger must rest on a name first, so that the page can still be scrolled. */
const TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };

// The library's own would read out ids.
const ANNOUNCEMENTS: Announcements = {
  onDragStart: () => "Picked up.",
  onDragOver: () => undefined,
  onDragEnd: ({ over }) => (over ? "Dropped." : "Not moved."),
  onDragCancel: () => "Not moved.",
};

function Others({ title, pupils }: { title: string; pupils: LivePupil[] }): ReactNode {
  if (pupils.length === 0) return null;
  return (
    <section aria-label={title} className="rounded-2xl border border-line bg-white p-2">
      <h3 className="px-2 py-1 font-display text-lg font-semibold">
        {title} <span className="font-sans text-sm font-normal text-muted">{pupils.length}</span>
      </h3>
      <ul className={`${GRID} gap-x-5`}>
        {pupils.map((pupil) => (
          <PupilChip key={pupil.id} pupil={pupil} namesGame />
        ))}
      </ul>
    </section>
  );
}

/** Everyone in the class, once: at a table, alone, waiting, taken out or not yet joined. */
export function Tables(): ReactNode {
  const { view, control } = useLive();
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  const [heldId, setHeldId] = useState<string | null>(null);
  const [held] = pupilsNamed(view, [heldId]);

  function drop({ active, over }: DragEndEvent): void {
    setHeldId(null);
    const [pupilId, onto] = [String(active.id), over?.data.current as Drop | undefined];
    if (onto) void control("table" in onto ? { type: "move", pupilId, ...onto } : { type: "swap", pupilId, ...onto });
  }

  const seated = view.tables.flatMap(({ pupilIds }) => pupilIds);
  const rest = view.pupils.filter(({ id, status }) => !seated.includes(id) && status !== "sharing");
  const joined = rest.filter(({ status }) => status !== "out" && status !== "notJoined");
  return (
    <DndContext
      id="tables"
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={{ announcements: ANNOUNCEMENTS }}
      onDragStart={({ active }) => setHeldId(String(active.id))}
      onDragCancel={() => setHeldId(null)}
      onDragEnd={drop}
    >
      {view.tables.length > 0 && (
        <div className={`${GRID} gap-3`}>
          {view.tables.map((table) => (
            <TableCard key={table.number} table={table} />
          ))}
          {held && <NewTable />}
        </div>
      )}
      <Others title="On their own" pupils={joined.filter(({ match }) => match)} />
      <Others title="Not yet seated" pupils={joined.filter(({ match }) => !match)} />
      <Others title="Taken out" pupils={rest.filter(({ status }) => status === "out")} />
      <Others title="Not joined" pupils={rest.filter(({ status }) => status === "notJoined")} />
      <DragOverlay dropAnimation={null} className="pointer-events-none">
        {held && (
          <div className="flex h-11 items-center gap-2 rounded-xl border border-yard bg-white px-2 text-sm font-medium shadow-xl">
            <Picture id={held.avatar} className="size-7" />
            <bdi className="truncate">{seatName(view, held)}</bdi>
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
