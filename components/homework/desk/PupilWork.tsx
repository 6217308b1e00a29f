"use client";

import Link from "next/link";
import { useState, type ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import type { FormAction } from "@/components/ui/form-state";
import { toggled } from "@/components/ui/toggled";
import type { HomeworkDetail } from "@/lib/server/homework/lists";
import { MarkBar } from "./MarkBar";
import { StatusBadge } from "./StatusBadge";
import { workWords } from "./work-words";

const BOX = "size-5 accent-yard";

/** How each pupil stands, with a tick box to act on one or many. */
export function PupilWork({ homework, mark }: { homework: HomeworkDetail; mark: FormAction }): ReactNode {
  const { id, classId, pupils } = homework;
  const [ticked, setTicked] = useState<string[]>([]);
  const chosen = pupils.filter((pupil) => ticked.includes(pupil.id));
  const all = chosen.length === pupils.length;
  return (
    <>
      <label className="flex min-h-11 w-fit cursor-pointer items-center gap-3 px-3 text-sm text-muted">
        <input
          type="checkbox"
          className={BOX}
          checked={all}
          onChange={() => setTicked(all ? [] : pupils.map((pupil) => pupil.id))}
        />
        Choose everyone
      </label>
      <ul aria-label="Pupils" className="divide-y divide-line border-t border-line">
        {pupils.map((pupil) => (
          <li key={pupil.id} className="flex flex-wrap items-center gap-x-2 py-1 text-sm has-checked:bg-paper">
            <label className="grid size-11 shrink-0 cursor-pointer place-items-center">
              <input
                type="checkbox"
                aria-label={`Choose ${pupil.displayName}`}
                className={BOX}
                checked={ticked.includes(pupil.id)}
                onChange={() => setTicked(toggled(ticked, pupil.id))}
              />
            </label>
            <Link
              href={`/desk/classes/${classId}/homework/${id}/pupils/${pupil.id}`}
              prefetch={false}
              className="flex min-h-11 min-w-0 flex-1 items-center gap-2 font-medium hover:underline sm:w-52 sm:flex-none"
            >
              <Picture id={pupil.avatar} className="size-7 shrink-0" />
              <bdi className="min-w-0 wrap-anywhere">{pupil.displayName}</bdi>
            </Link>
            <span className="sm:w-36">
              <StatusBadge {...pupil} />
            </span>
            <span className="min-w-0 text-muted empty:hidden max-sm:w-full max-sm:pb-2 max-sm:pl-13 sm:flex-1">
              {workWords(homework, pupil).join(". ")}
            </span>
          </li>
        ))}
      </ul>
      {chosen.length > 0 && <MarkBar {...{ homework, chosen, mark }} onDone={() => setTicked([])} />}
    </>
  );
}
