import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import { Button, ButtonLink } from "@/components/ui/Button";
import { useLive } from "./context";
import { reasonWords, seatName } from "./live-words";
import { pupilsNamed } from "./seats";

export function GoAndSee(): ReactNode {
  const { view, classId, control } = useLive();
  const named = view.goAndSee.flatMap(({ pupilId, reason }) =>
    pupilsNamed(view, [pupilId]).map((pupil) => ({ pupil, reason })),
  );
  return (
    <section
      aria-label="Go and see"
      className={clsx(
        // Tall enough for three names, so that the tables do not move under a finger as they come and go.
        "rounded-2xl border px-4 py-3 sm:min-h-42",
        named.length > 0 ? "border-gold bg-gold/12" : "border-line bg-white",
      )}
    >
      <div className="flex items-center justify-between gap-3">
        <h3 className="font-display text-lg font-semibold">Go and see</h3>
        <ButtonLink href={`/desk/classes/${classId}/lesson/${view.id}`} tone="quiet" size="small" prefetch={false}>
          Summary so far
        </ButtonLink>
      </div>
      {named.length === 0 && (
        <p className="max-w-md text-sm text-muted">
          Nobody needs you just now. A child is named here if they miss the same fact twice, guess, pass on easy targets
          or go quiet.
        </p>
      )}
      <ul>
        {named.map(({ pupil, reason }) => (
          <li key={pupil.id} className="flex items-center gap-2.5 text-sm max-sm:py-1">
            <Picture id={pupil.avatar} className="size-7 shrink-0" />
            <p className="min-w-0 flex-1 wrap-anywhere">
              <bdi className="font-semibold">{seatName(view, pupil)}</bdi> {reasonWords(reason)}
            </p>
            <Button
              tone="quiet"
              size="small"
              aria-label={`Seen ${pupil.name}`}
              onClick={() => void control({ type: "visited", pupilId: pupil.id })}
            >
              <Check aria-hidden />
              Seen
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
