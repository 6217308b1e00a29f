import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { Picture } from "@/components/people/Picture";
import { countOf } from "@/components/people/words";
import { writeDuration, writeShare } from "@/components/reports/figure-words";
import { Badge } from "@/components/ui/Badge";
import { ButtonLink } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import type { FormAction } from "@/components/ui/form-state";
import { Hidden } from "@/components/ui/Hidden";
import type { PlayedMatch, SummaryPupil } from "@/lib/server/sessions/summary";
import { timeOfDay } from "../lesson-words";
import { madeCount } from "./summary-words";

interface PupilWorkProps {
  /** For the link to their progress. */
  classId?: string;
  pupil: SummaryPupil;
  timeZone: string;
  strikeOut: FormAction;
}

function MatchRow({ pupil, timeZone, strikeOut, match }: PupilWorkProps & { match: PlayedMatch }): ReactNode {
  const title = `${GAME_CARDS[match.game].name} at ${timeOfDay(match.startedAt, timeZone)}`;
  return (
    <li className="flex items-center justify-between gap-3 rounded-xl bg-paper px-3 py-2">
      <div className="min-w-0">
        <p>
          <span className="font-medium">{title}</span>{" "}
          {!match.struckOut && <span className="text-muted">· {countOf(match.attempts, "attempt")}</span>}{" "}
          {match.paired && <Badge>In a pair</Badge>}
        </p>
        <ul className="mt-1 flex flex-wrap gap-x-5 gap-y-1 font-display text-base empty:hidden">
          {match.made.map(({ target, solution }, index) => (
            <li key={index}>{solution === null || solution === String(target) ? target : `${solution} = ${target}`}</li>
          ))}
        </ul>
      </div>
      {match.struckOut ? (
        <Badge>Struck out</Badge>
      ) : (
        <ConfirmDialog
          trigger="Strike out"
          size="small"
          title="Strike out this game?"
          confirmLabel="Strike it out"
          danger
          action={strikeOut}
        >
          <Hidden matchId={match.id} pupilId={pupil.id} />
          Do this if another child played {title} as <bdi>{pupil.name}</bdi>. Its attempts are deleted from their record
          {match.paired && " and their partner’s"}, and from every figure. This cannot be undone.
        </ConfirmDialog>
      )}
    </li>
  );
}

/** One pupil's figures, which open to show each of their matches. */
export function PupilWork(props: PupilWorkProps): ReactNode {
  const { id, name, avatar, figures, matches } = props.pupil;
  const made = madeCount(matches);
  const facts = [
    made > 0 && `${countOf(made, "target")} made`,
    figures.rightFirstTime.whole > 0 && `${writeShare(figures.rightFirstTime)} right first time`,
    figures.recall.whole > 0 && `${writeShare(figures.recall)} recalled`,
    figures.practisedMs ? writeDuration(figures.practisedMs) : "No answers",
    matches.some(({ paired }) => paired) && "in a pair",
  ];
  return (
    <details className="group border-t border-line text-sm">
      <summary className="flex min-h-12 list-none items-center gap-3 py-1.5 [&::-webkit-details-marker]:hidden">
        <Picture id={avatar} className="size-7 shrink-0" />
        <span className="grid min-w-0 flex-1 items-center gap-x-4 sm:grid-cols-[13rem_1fr]">
          <bdi className="text-left font-medium wrap-anywhere">{name}</bdi>{" "}
          <span className="text-muted">{facts.filter(Boolean).join(" · ")}</span>
        </span>
        <ChevronRight aria-hidden className="size-4 shrink-0 text-muted group-open:rotate-90" />
      </summary>
      <ul className="space-y-2 pb-3 sm:pl-10">
        {matches.length === 0 && <li className="text-muted">They joined, and left no attempts.</li>}
        {matches.map((match) => (
          <MatchRow key={match.id} {...props} match={match} />
        ))}
        {props.classId !== undefined && (
          <li className="print:hidden">
            <ButtonLink href={`/desk/classes/${props.classId}/pupils/${id}`} size="small" prefetch={false}>
              See their progress
            </ButtonLink>
          </li>
        )}
      </ul>
    </details>
  );
}
