import type { ReactNode } from "react";
import { Badge } from "@/components/ui/Badge";
import { Panel } from "@/components/ui/Panel";
import { resultOf } from "@/lib/learning/facts";
import type { Summary } from "@/lib/server/sessions/summary";
import { answerWords, timesWords } from "../lesson-words";
import { namesOf } from "./summary-words";

export function MissedFacts({ summary }: { summary: Summary }): ReactNode {
  const { missed, figures } = summary;
  return (
    <Panel title="Facts missed most">
      {missed.length === 0 && (
        <p className="text-sm text-muted">
          {figures.rightFirstTime.whole > 0
            ? "No fact from the tables was missed at the first try."
            : "No sums were answered alone. Facts come from Get It! and the warm-up."}
        </p>
      )}
      <ol className="space-y-4">
        {missed.map(({ sum, misses, tries, answers, pupilIds }, index) => (
          <li key={index} className="text-sm">
            <p className="flex flex-wrap items-baseline gap-x-3">
              <span className="font-display text-2xl font-semibold">{answerWords(sum, resultOf(sum))}</span>{" "}
              <span className="text-muted">
                missed in {misses} of {tries} {tries === 1 ? "try" : "tries"}
              </span>
            </p>
            <p className="my-1 flex flex-wrap items-center gap-1.5">
              Said{" "}
              {answers.map((given, at) => (
                <Badge key={at} tone="coral">
                  {answerWords(given.sum, given.answer)}
                  {given.times > 1 && `, ${timesWords(given.times)}`}
                </Badge>
              ))}
            </p>
            <p className="wrap-anywhere text-muted">{namesOf(summary, pupilIds)}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
