import { Compass, Lightbulb, Presentation, RotateCcw, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { GameEmblem } from "@/components/choose/GameEmblem";
import { ButtonLink } from "@/components/ui/Button";
import { Form, FormMessage } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Hidden } from "@/components/ui/Hidden";
import { SubmitButton } from "@/components/ui/SubmitButton";
import type { SessionHeading } from "@/lib/server/sessions/past";
import { lessonDetails, lessonTitle } from "../lesson-words";

interface QuickStartsProps {
  classId: string;
  last: SessionHeading | undefined;
  /** How many the class has. */
  earlyLearners?: number;
  hadTournament?: boolean;
  repeatLesson: FormAction;
  placeClass: FormAction;
}

const CARD = "space-y-3 rounded-2xl border border-line bg-white p-4";

/** Lessons that begin with one press. On a narrow screen "Same as last time" comes before the form. */
export function QuickStarts({
  classId,
  last,
  earlyLearners = 0,
  hadTournament = false,
  repeatLesson,
  placeClass,
}: QuickStartsProps): ReactNode {
  const root = `/desk/classes/${classId}/lesson`;
  return (
    <>
      {last && (
        <Form action={repeatLesson} className={`${CARD} max-lg:order-first`}>
          <Hidden sessionId={last.id} />
          <div className="flex items-center gap-3">
            <GameEmblem game={last.game} className="size-14" />
            <p className="min-w-0 text-[0.8125rem] leading-snug text-muted">
              <span className="block font-display text-lg font-semibold text-ink">{lessonTitle(last)}</span>
              {[...lessonDetails(last), ...(last.minutes ? [`${last.minutes} minutes`] : [])].join(" · ")}
            </p>
          </div>
          <FormMessage />
          <SubmitButton className="w-full">
            <RotateCcw aria-hidden />
            Same as last time
          </SubmitButton>
        </Form>
      )}
      {earlyLearners > 0 && (
        <div className={CARD}>
          <p className="text-sm text-muted">
            <span className="block font-display text-lg font-semibold text-ink">On the carpet first?</span>
            Play First Get It! together on the projector. Nothing is recorded.
          </p>
          <ButtonLink href="/desk/board?level=early" prefetch={false} className="w-full">
            <Presentation aria-hidden />
            Lead it at the board
          </ButtonLink>
        </div>
      )}
      <div className={CARD}>
        <p className="text-sm text-muted">
          <span className="block font-display text-lg font-semibold text-ink">All together?</span>
          Give everyone one deal and talk about the answers. Tournaments start from a lesson.
        </p>
        <ButtonLink href={`${root}/challenge`} prefetch={false} className="w-full">
          <Lightbulb aria-hidden /> Class challenge
        </ButtonLink>
        {hadTournament && (
          <ButtonLink href={`${root}/tournament`} prefetch={false} className="w-full">
            <Trophy aria-hidden /> Last tournament
          </ButtonLink>
        )}
      </div>
      <Form action={placeClass} className={CARD}>
        <Hidden classId={classId} />
        <p className="text-sm text-muted">
          <span className="block font-display text-lg font-semibold text-ink">Not sure of their levels?</span>
          Five minutes of sums suggest one for each pupil. Nothing changes until you accept.
        </p>
        <FormMessage />
        <SubmitButton tone="plain" className="w-full">
          <Compass aria-hidden />
          Place the class
        </SubmitButton>
      </Form>
    </>
  );
}
