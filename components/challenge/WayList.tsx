import clsx from "clsx";
import { Columns2, Presentation } from "lucide-react";
import { useState, type ReactNode } from "react";
import { stepWords } from "@/components/maths/verdict-words";
import { countOf } from "@/components/people/words";
import { Badge } from "@/components/ui/Badge";
import { Button } from "@/components/ui/Button";
import { unbroken } from "@/components/ui/list-words";
import type { ChallengeReport, WayGroup } from "@/lib/server/challenges/feed";
import type { Talk, WayPick, Working } from "@/lib/server/challenges/stored";

interface ListProps {
  report: ChallengeReport;
  change: (talk: Partial<Talk>) => unknown;
}

interface ShowProps extends ListProps {
  pick: WayPick;
  working: Pick<Working, "solution">;
}

function ShowButtons({ report: { talk, onShow }, change, pick, working: { solution } }: ShowProps): ReactNode {
  const [first] = talk.picks;
  if (talk.picks.some(({ key, pupilId }) => key === pick.key && pupilId === pick.pupilId)) {
    return <Badge tone="green">On the projector</Badge>;
  }
  const firstSteps = onShow[0]?.steps.length ?? 0;
  return (
    <div className="flex gap-2">
      <Button size="small" aria-label={`Show ${solution}`} onClick={() => void change({ picks: [pick], shown: 1 })}>
        <Presentation aria-hidden />
        Show
      </Button>
      {first && (
        <Button
          size="small"
          aria-label={`Beside it, show ${solution}`}
          onClick={() => void change({ picks: [first, pick], shown: firstSteps + 1 })}
        >
          <Columns2 aria-hidden />
          Beside it
        </Button>
      )}
    </div>
  );
}

function Written({ solution, steps }: Pick<Working, "solution" | "steps">): ReactNode {
  return (
    <div className="min-w-0 flex-1 basis-48">
      <h3 className="font-display text-xl font-semibold wrap-anywhere">{solution}</h3>
      <p className="text-sm wrap-anywhere text-muted">
        {steps.map((step) => unbroken(stepWords(step))).join(", then ")}
      </p>
    </div>
  );
}

function Group({ group: { key, finders }, ...list }: ListProps & { group: WayGroup }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const finder = finders.find(({ pupilId }) => pupilId === chosen) ?? finders[0];
  if (!finder) return null;
  return (
    <li className="grid gap-2 border-t border-line py-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Written {...finder} />
        <ShowButtons {...list} pick={{ key, pupilId: finder.pupilId }} working={finder} />
      </div>
      <p className="flex items-center gap-2 text-sm whitespace-nowrap">
        <span
          className="h-2 rounded-full bg-yard"
          style={{ width: `${(finders.length / list.report.madeIt) * 70}%` }}
        />
        {countOf(finders.length, "pupil")}
      </p>
      <div role="group" aria-label="Whose working" className="flex flex-wrap gap-1">
        {finders.map(({ pupilId, name, helped }) => (
          <button
            key={pupilId}
            type="button"
            aria-pressed={pupilId === finder.pupilId}
            onClick={() => setChosen(pupilId)}
            className={clsx(
              "min-h-7 rounded-full border px-2.5 text-xs wrap-anywhere pointer-coarse:min-h-11",
              pupilId === finder.pupilId ? "border-yard bg-yard/8 font-semibold" : "border-line hover:border-ink/40",
            )}
          >
            <bdi>{name}</bdi>
            {helped && " (with a hint)"}
          </button>
        ))}
      </div>
    </li>
  );
}

/** G29: a row for each way. Pressing a name shows the way as that pupil worked it. */
export function WayList(list: ListProps): ReactNode {
  const { groups, unfound } = list.report;
  return (
    <>
      {groups.length === 0 ? (
        <p className="border-t border-line py-6 text-center text-sm text-muted">
          Each way will appear here as soon as someone finds it.
        </p>
      ) : (
        <ul aria-label="Ways">
          {groups.map((group) => (
            <Group key={group.key} group={group} {...list} />
          ))}
        </ul>
      )}
      {unfound && (
        <details className="rounded-xl border border-line bg-paper">
          <summary className="min-h-11 content-center rounded-xl px-3 py-2 text-sm font-medium">
            The shortest way that nobody has found
          </summary>
          <div className="flex flex-wrap items-center gap-x-4 gap-y-2 px-3 pb-3">
            <Written solution={unfound.solution} steps={unfound.steps} />
            <ShowButtons {...list} pick={{ key: unfound.key, pupilId: null }} working={unfound} />
          </div>
        </details>
      )}
    </>
  );
}
