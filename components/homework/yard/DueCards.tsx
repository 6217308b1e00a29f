import { CircleCheck, Play } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { Hand } from "@/components/voice/Hand";
import { yardButtonClass } from "@/components/yard/YardButton";
import { gameAt } from "@/lib/games/settings-for";
import { isDoneForToday, isDone } from "@/lib/homework/status";
import type { Level } from "@/lib/learning/levels";
import type { PupilHomework } from "@/lib/server/homework/lists";
import { focusWords } from "../focus-words";
import { goalWords, progressWords } from "../goal-words";
import { whenWords } from "../words";
import { Meter } from "./Meter";

function dueWords({ work: { due, overdue }, today }: PupilHomework): string {
  return overdue ? `It was due ${whenWords(due, today)}. You can still do it.` : `Due ${whenWords(due, today)}`;
}

export function isToDo({ task, work }: PupilHomework): boolean {
  return !isDone(work.status) && !isDoneForToday(task.goal, work.progress);
}

function Lead({ homework, level }: { homework: PupilHomework; level: Level }): ReactNode {
  const { id, task, work } = homework;
  const { name, Emblem } = GAME_CARDS[gameAt(task.game, task.level ?? level)];
  const words = progressWords(task, work.progress);
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-4 rounded-3xl bg-deep/70 p-4 ring-2 ring-gold sm:p-6">
      <div className="flex min-w-0 flex-[3] basis-72 items-center gap-4 sm:gap-6">
        <div aria-hidden className="size-20 shrink-0 sm:size-28">
          <Emblem />
        </div>
        <div className="min-w-0 flex-1">
          <h2 className="font-display text-3xl font-semibold">Homework</h2>
          <p className="sm:text-lg">{[name, ...focusWords(task.focus)].join(" · ")}</p>
          <p className="text-sm text-chalk/85 sm:text-base">{dueWords(homework)}</p>
          <Meter share={work.progress.share} words={words} className="mt-3 h-3" />
          <p className="mt-1 font-display text-lg font-medium">{words}</p>
        </div>
      </div>
      <Link href={`/homework/${id}`} className={yardButtonClass("gold", "relative h-20 flex-1 basis-56 text-3xl")}>
        <Play aria-hidden fill="currentColor" className="size-8" />
        {work.status === "started" ? "Carry on" : "Start"}
        <Hand />
      </Link>
    </div>
  );
}

function Other({ homework, level }: { homework: PupilHomework; level: Level }): ReactNode {
  const { id, task, work } = homework;
  const finished = isDone(work.status);
  const toDo = isToDo(homework);
  const title = toDo ? "More homework" : finished ? "Homework done!" : "Done for today!";
  const { name, Emblem } = GAME_CARDS[gameAt(task.game, task.level ?? level)];
  return (
    <li className="flex items-center gap-3 rounded-3xl bg-deep/60 px-4 py-3">
      {!toDo && <CircleCheck aria-hidden className="size-10 shrink-0 text-mint" />}
      {toDo && (
        <div aria-hidden className="hidden size-14 shrink-0 early:block">
          <Emblem />
        </div>
      )}
      <div id={id} className="min-w-0 flex-1">
        <h2 className="font-display text-xl font-semibold">{title}</h2>
        <p className="text-sm">
          {name} · {finished ? goalWords(task) : progressWords(task, work.progress)}
        </p>
        {!finished && <p className="text-sm text-chalk/85">{dueWords(homework)}</p>}
      </div>
      {toDo && (
        <Link href={`/homework/${id}`} aria-describedby={id} className={yardButtonClass("chalk", "h-12")}>
          <Play aria-hidden fill="currentColor" className="hidden early:block" />
          <span className="early:sr-only">Open</span>
        </Link>
      )}
    </li>
  );
}

/** The most pressing homework with one big button, and under it any other. */
export function DueCards({ homework, level }: { homework: PupilHomework[]; level: Level }): ReactNode {
  if (homework.length === 0) return null;
  const lead = homework.find(isToDo);
  const others = homework.filter((each) => each !== lead);
  return (
    <section aria-label="Homework" className="space-y-3">
      {lead && <Lead homework={lead} level={level} />}
      {others.length > 0 && (
        <ul className="space-y-3">
          {others.map((each) => (
            <Other key={each.id} homework={each} level={level} />
          ))}
        </ul>
      )}
    </section>
  );
}
