import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { LevelBadge } from "@/components/people/LevelBadge";
import { countOf } from "@/components/people/words";
import { Form, FormMessage } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Hidden } from "@/components/ui/Hidden";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { SubmitButton } from "@/components/ui/SubmitButton";
import type { Summary } from "@/lib/server/sessions/summary";

export function SuggestedLevels({ summary, accept }: { summary: Summary; accept: FormAction }): ReactNode {
  const rows = summary.pupils.flatMap((pupil) =>
    summary.suggestions.filter(({ pupilId }) => pupilId === pupil.id).map(({ level }) => ({ pupil, level })),
  );
  const changes = rows.filter(({ pupil, level }) => level !== null && level !== pupil.level).length;
  return (
    <Panel title="Suggested levels" description="From each pupil’s answers and year group. Any can be changed later.">
      <ul className="grid gap-x-8 text-sm md:grid-cols-2">
        {rows.map(({ pupil, level }) => (
          <li key={pupil.id} className="flex min-h-10 items-center gap-2 border-b border-line">
            <bdi className="min-w-0 flex-1 wrap-anywhere">{pupil.name}</bdi>
            <LevelBadge level={pupil.level} />
            {level === null && <span className="text-muted">too few answers</span>}
            {level === pupil.level && <span className="text-muted">stays</span>}
            {level !== null && level !== pupil.level && (
              <>
                <ArrowRight role="img" aria-label="becomes" className="size-4 shrink-0" />
                <LevelBadge level={level} />
              </>
            )}
          </li>
        ))}
      </ul>
      <Form action={accept} className="mt-4 space-y-3">
        <Hidden sessionId={summary.id} />
        <FormMessage />
        {changes > 0 && <SubmitButton>Accept all ({countOf(changes, "change")})</SubmitButton>}
        {changes === 0 && rows.some(({ level }) => level !== null) && (
          <Notice tone="success">Everyone who has a suggestion is at that level.</Notice>
        )}
      </Form>
    </Panel>
  );
}
