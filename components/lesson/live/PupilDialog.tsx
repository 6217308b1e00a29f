import { Eye, UserMinus, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { LEVEL_NAMES, PACE_NAMES } from "@/components/people/level-words";
import { Button } from "@/components/ui/Button";
import type { Control } from "@/lib/server/sessions/controls";
import type { LessonView, LivePupil } from "@/lib/server/sessions/view-types";
import { ActingSelect, type Deed } from "./ActingSelect";
import { useLive } from "./context";
import { seatName } from "./live-words";
import { LiveDialog } from "./LiveDialog";
import { canMove, mostSeatsFor, pupilsNamed } from "./seats";
import { Segments } from "./Segments";

function movesFor(view: LessonView, { id: pupilId, level }: LivePupil): Deed[] {
  const others = view.tables.filter(({ pupilIds }) => !pupilIds.includes(pupilId));
  const moves = others.flatMap(({ number: table, pupilIds }): Deed[] => {
    const seated = pupilsNamed(view, pupilIds);
    if (seated.some((other) => (other.level === "early") !== (level === "early"))) return [];
    const label = `Table ${table}: ${seated.map(({ name }) => name).join(", ")}`;
    if (seated.length < mostSeatsFor(view, seated[0])) return [{ label, control: { type: "move", pupilId, table } }];
    return seated.map(({ id: otherId, name }) => ({
      label: `Table ${table}: swap with ${name}`,
      control: { type: "swap", pupilId, otherId },
    }));
  });
  return [...moves, { label: "A new table", control: { type: "move", pupilId, table: null } }];
}

/** The one who has joined has the device. If both have, it is this pupil's that they use. */
function pairsFor({ pupils }: LessonView, pupil: LivePupil): Deed[] {
  const hasDevice = ({ status }: LivePupil): boolean => status !== "notJoined" && status !== "out";
  const free = pupils.filter((other) => other !== pupil && !other.partnerId && (hasDevice(pupil) || hasDevice(other)));
  return free
    .toSorted((a, b) => Number(hasDevice(a)) - Number(hasDevice(b)))
    .map((other) => {
      const [host, partner] = hasDevice(pupil) ? [pupil, other] : [other, pupil];
      const label = other.status === "notJoined" ? `${other.name} (not joined)` : other.name;
      return { label, control: { type: "pair", pupilId: host.id, otherId: partner.id } };
    });
}

export function PupilDialog({ pupilId }: { pupilId: string }): ReactNode {
  const { view, control, open } = useLive();
  const [pupil] = pupilsNamed(view, [pupilId]);
  if (!pupil) return <LiveDialog title="Not in this class">This pupil has been removed from the class.</LiveDialog>;
  const { status, partnerId, match } = pupil;
  const [joined, out] = [status !== "notJoined", status === "out"];
  async function doAndClose(sent: Control): Promise<void> {
    if (await control(sent)) open(null);
  }
  return (
    <LiveDialog title={seatName(view, pupil)}>
      <div className="space-y-4">
        {joined ? (
          <>
            <Segments
              label="Level"
              help={view.level === null ? "from now on" : "for this lesson"}
              names={LEVEL_NAMES}
              value={pupil.level}
              onPress={(level) => control({ type: "level", pupilId, level })}
            />
            <Segments
              label="Pace"
              help="from now on, shared by their table"
              names={PACE_NAMES}
              value={pupil.pace}
              onPress={(pace) => control({ type: "pace", pupilId, pace })}
            />
          </>
        ) : (
          <p className="text-sm text-muted">They have not signed in. With no device, they can share a classmate’s.</p>
        )}
        {canMove(view, pupil) && <ActingSelect label="Move to" verb="Move" deeds={movesFor(view, pupil)} />}
        {!partnerId && !out && <ActingSelect label="Share a device with" verb="Pair" deeds={pairsFor(view, pupil)} />}
        {joined && (
          <div className="flex flex-wrap gap-2 border-t border-line pt-4">
            {match && !out && (
              <Button onClick={() => open({ dialog: "watch", table: null, pupilId })}>
                <Eye aria-hidden />
                Watch
              </Button>
            )}
            {partnerId && <Button onClick={() => void doAndClose({ type: "unpair", pupilId })}>Split the pair</Button>}
            <Button onClick={() => void doAndClose({ type: out ? "putBack" : "takeOut", pupilId })}>
              {out ? <UserPlus aria-hidden /> : <UserMinus aria-hidden />}
              {out ? "Put back" : "Take out"}
            </Button>
          </div>
        )}
      </div>
    </LiveDialog>
  );
}
