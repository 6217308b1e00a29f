import { useState, type ReactNode } from "react";
import { countOf } from "@/components/people/words";
import { Notice } from "@/components/ui/Notice";
import { toggled } from "@/components/ui/toggled";
import { MAX_PUPILS } from "@/lib/roster/limits";
import type { Entry, Preview } from "@/lib/roster/lists/types";
import { matchNames } from "@/lib/roster/names";
import { NOTES, REASONS } from "./list-words";

export interface KnownPupil {
  name: string;
  removed: boolean;
}

interface Line extends Entry {
  /** Why they are not added unless ticked. */
  why: string | null;
}

function whyKnown(pupil: KnownPupil | undefined): string | null {
  if (!pupil) return null;
  return pupil.removed ? "removed from this class, and can be put back" : "in the class already";
}

/** Who will be added and who will not, each with a tick that overrules it. */
export function ListedPupils({ preview, known }: { preview: Preview; known: KnownPupil[] }): ReactNode {
  const { pupils, leftOut, inOtherClasses, notes } = preview;
  const [overruled, setOverruled] = useState<string[]>([]);
  if (notes.includes("overfull"))
    return <Notice tone="warning">{`That is ${pupils.length} pupils. ${NOTES.overfull}`}</Notice>;
  if (pupils.length + leftOut.length === 0) return null;

  const matches = matchNames(
    pupils.map(({ name }) => name),
    known,
  );
  const listed = pupils.map((pupil, at): Line => ({ ...pupil, why: whyKnown(matches[at]) }));
  const fresh = listed.filter(({ why }) => why === null);
  const left = [
    ...leftOut.map((row): Line => ({ ...row, why: REASONS[row.reason] })),
    ...listed.filter(({ why }) => why !== null),
  ];
  const absent = known.filter((pupil) => !pupil.removed && !matches.includes(pupil));
  const keyOf = ({ line, name }: Entry): string => `${line} ${name}`;
  const isTicked = (row: Line): boolean => (row.why === null) !== overruled.includes(keyOf(row));
  const extra = left.filter(isTicked);
  // The server matches again, so that a form sent twice adds nobody twice. It needs the known names for that.
  const sent = listed.filter((row) => row.why !== null || isTicked(row));
  const [names, namesakes] = known.length === 0 ? [[...sent, ...extra], []] : [sent, extra];

  const tick = (row: Line, detail?: string): ReactNode => (
    <li key={keyOf(row)}>
      <label className="flex min-h-8 items-center gap-2.5 pointer-coarse:min-h-11">
        <input
          type="checkbox"
          checked={isTicked(row)}
          disabled={row.name === ""}
          onChange={() => setOverruled(toggled(overruled, keyOf(row)))}
          className="size-4.5 shrink-0 accent-yard disabled:invisible"
        />
        <span className="min-w-0 wrap-anywhere">
          <bdi>{row.name || `Line ${row.line}`}</bdi>
          {detail && <span className="text-muted">: {detail}</span>}
        </span>
      </label>
    </li>
  );

  return (
    <section aria-label="Preview" className="space-y-2 rounded-xl border border-line p-3 text-sm sm:p-4">
      <input type="hidden" name="names" value={names.map(({ name }) => name).join("\n")} />
      <input type="hidden" name="namesakes" value={namesakes.map(({ name }) => name).join("\n")} />
      <p role="status" className="font-semibold text-green">
        {countOf(fresh.filter(isTicked).length + extra.length, "pupil")} to add
      </p>
      {fresh.length > 0 && (
        <ul aria-label="To add" className="grid gap-x-4 sm:grid-cols-2">
          {fresh.map((row) => tick(row))}
        </ul>
      )}
      {notes.map((note) => (
        <p key={note} className="text-muted">
          {NOTES[note]}
        </p>
      ))}
      {left.length + inOtherClasses > 0 && (
        <div className="border-t border-line pt-2">
          <p>
            <span className="font-semibold">Left out.</span>{" "}
            <span className="text-muted">
              {inOtherClasses > 0 && `${inOtherClasses} in other classes. `}
              {left.some(({ name }) => name) && "Tick a name to add it as a new child."}
            </span>
          </p>
          <ul aria-label="Left out" className="mt-1">
            {left.slice(0, MAX_PUPILS).map((row) => tick(row, row.why ?? ""))}
          </ul>
          {left.length > MAX_PUPILS && <p className="text-muted">And {left.length - MAX_PUPILS} more.</p>}
        </div>
      )}
      {absent.length > 0 && absent.length < known.length / 2 && (
        <p className="border-t border-line pt-2 text-muted">
          Not on this list, and staying in the class: {absent.map(({ name }) => name).join(", ")}.
        </p>
      )}
    </section>
  );
}
