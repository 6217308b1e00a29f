import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { Picture } from "@/components/people/Picture";
import { countOf } from "@/components/people/words";
import { writeDay } from "@/components/reports/figure-words";
import { Badge } from "@/components/ui/Badge";
import { ButtonLink } from "@/components/ui/Button";
import type { Day } from "@/lib/learning/calendar";
import type { FamilyEntry } from "@/lib/server/parents/roll";
import { LinkDialog, type LinkActions } from "./LinkDialog";
import { troubleWords } from "./mail-words";

interface FamilyListProps {
  classId: string;
  families: FamilyEntry[];
  origin: string;
  today: Day;
  actions: LinkActions;
}

function standing({ path, openedOn }: FamilyEntry, today: Day): ReactNode {
  if (path === null) return <Badge tone="coral">Withdrawn</Badge>;
  if (openedOn === null) return <Badge>Not opened yet</Badge>;
  return <Badge tone="green">Opened {openedOn === today ? "today" : writeDay(openedOn, today)}</Badge>;
}

export function FamilyList({ classId, families, origin, today, actions }: FamilyListProps): ReactNode {
  const root = `/desk/classes/${classId}/parents`;
  return (
    <ul aria-label="Families" className="divide-y divide-line rounded-2xl border border-line bg-white">
      {families.map((family) => {
        const { pupilId, displayName, avatar, path, note, emails, trouble } = family;
        return (
          <li key={pupilId} className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-2.5">
            <span className="flex min-w-0 items-center gap-3 font-medium wrap-anywhere max-sm:w-full sm:w-44 lg:w-60">
              <Picture id={avatar} className="size-8 shrink-0" />
              <bdi>{displayName}</bdi>
            </span>
            <span className="flex flex-1 flex-wrap gap-1.5">
              {standing(family, today)}
              {note.trim() && <Badge tone="gold">Has a note</Badge>}
              {emails > 0 && <Badge tone="blue">{countOf(emails, "weekly email")}</Badge>}
            </span>
            <span className="flex gap-2">
              <ButtonLink
                size="small"
                prefetch={false}
                href={`${root}/reports?pupil=${pupilId}`}
                aria-label={`Preview for ${displayName}`}
              >
                <Eye aria-hidden className="max-sm:hidden" />
                Preview
              </ButtonLink>
              <LinkDialog
                child={{ classId, pupilId }}
                name={displayName}
                link={path && origin + path}
                letter={`${root}/letters?pupil=${pupilId}`}
                actions={actions}
              />
            </span>
            {trouble && <p className="w-full text-sm text-coral">{troubleWords(trouble)}</p>}
          </li>
        );
      })}
    </ul>
  );
}
