import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { GameEmblem } from "@/components/choose/GameEmblem";
import { countOf } from "@/components/people/words";
import { inAList } from "@/components/ui/list-words";
import { Panel } from "@/components/ui/Panel";
import type { HomeworkSummary } from "@/lib/server/homework/lists";
import { startWords, titleOf, whenWords } from "../words";
import { detailsOf } from "./task-words";

const ROWS_SHOWN = 3;
const NAMES_SHOWN = 6;

function Counts({ counts: { pupils, done, late, started }, notStarted }: HomeworkSummary): ReactNode {
  const width = (count: number): { width: string } => ({ width: `${(100 * count) / Math.max(1, pupils)}%` });
  const rest = [late > 0 && `${late} late`, started > 0 && `${started} started`];
  return (
    <>
      <p className="font-medium">
        {done} of {pupils} done
      </p>
      <div aria-hidden className="my-1 flex h-2 overflow-hidden rounded-full bg-ink/10">
        <span className="bg-green" style={width(done)} />
        <span className="bg-sky" style={width(started)} />
      </div>
      <p className="text-muted">
        {[...rest, notStarted.length > 0 && `${notStarted.length} not started`].filter(Boolean).join(" · ")}
      </p>
    </>
  );
}

function Row({ homework }: { homework: HomeworkSummary }): ReactNode {
  const { id, classId, task, stage, start, due, today, everyone, counts, notStarted } = homework;
  const few = stage === "open" && notStarted.length > 0 && notStarted.length <= NAMES_SHOWN;
  return (
    <li className="relative -mx-2 flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl p-2 text-sm hover:bg-paper">
      <GameEmblem game={task.game} className="size-14" />
      <div className="min-w-0 flex-1 basis-44">
        <Link
          href={`/desk/classes/${classId}/homework/${id}`}
          prefetch={false}
          className="after:absolute after:inset-0"
        >
          <span className="block font-display text-lg leading-snug font-semibold">{titleOf(task)}</span>{" "}
          <span className="block">Due {whenWords(due, today)}</span>
        </Link>
        <p className="text-muted">
          {!everyone && `${countOf(counts.pupils, "chosen pupil")} · `}
          {detailsOf(task)}
        </p>
        {few && <p className="text-muted">Not started: {inAList(notStarted.map((pupil) => pupil.displayName))}</p>}
      </div>
      <div className="w-full sm:w-64">
        {stage === "coming" ? (
          <p className="text-muted">Starts {startWords(start, today)}</p>
        ) : (
          <Counts {...homework} />
        )}
      </div>
      <ChevronRight aria-hidden className="size-5 text-muted max-sm:hidden" />
    </li>
  );
}

function Rows({ homework }: { homework: HomeworkSummary[] }): ReactNode {
  return (
    <ul className="space-y-2">
      {homework.map((each) => (
        <Row key={each.id} homework={each} />
      ))}
    </ul>
  );
}

function Stage({ title, homework, most }: { title: string; homework: HomeworkSummary[]; most: number }): ReactNode {
  if (homework.length === 0) return null;
  return (
    <Panel title={title}>
      <Rows homework={homework.slice(0, most)} />
      {homework.length > most && (
        <details className="mt-2">
          <summary className="rounded-xl py-3 text-sm font-medium text-yard">{homework.length - most} more</summary>
          <Rows homework={homework.slice(most)} />
        </details>
      )}
    </Panel>
  );
}

/** Given the earliest due first. */
export function HomeworkList({ homework, children }: { homework: HomeworkSummary[]; children: ReactNode }): ReactNode {
  const at = (stage: HomeworkSummary["stage"]): HomeworkSummary[] => homework.filter((each) => each.stage === stage);
  return (
    <>
      <Stage title="Open now" homework={at("open")} most={Infinity} />
      {children}
      <Stage title="Coming up" homework={at("coming")} most={ROWS_SHOWN} />
      <Stage title="Past" homework={at("past").reverse()} most={ROWS_SHOWN} />
      <Stage title="Withdrawn" homework={at("withdrawn").reverse()} most={1} />
    </>
  );
}
