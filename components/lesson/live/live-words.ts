import type { ComponentProps } from "react";
import { countOf } from "@/components/people/words";
import type { Badge } from "@/components/ui/Badge";
import { inAList } from "@/components/ui/list-words";
import type { Reason } from "@/lib/learning/lesson/go-and-see";
import type { LessonView, LivePupil, PupilStatus } from "@/lib/server/sessions/view-types";
import { answerWords, sumWords, timesWords } from "../lesson-words";
import { pupilsNamed } from "./seats";

type Tone = NonNullable<ComponentProps<typeof Badge>["tone"]>;

export const STATUSES: Record<PupilStatus, [string, Tone]> = {
  playing: ["playing", "green"],
  slips: ["slips", "gold"],
  stuck: ["stuck", "coral"],
  finished: ["finished", "blue"],
  waiting: ["waiting", "blue"],
  away: ["away", "neutral"],
  out: ["taken out", "neutral"],
  sharing: ["sharing", "neutral"],
  notJoined: ["not joined", "neutral"],
};

export function statusWords({ status, slips }: LivePupil, paused: boolean): [string, Tone] {
  if (paused && status === "playing") return ["paused", "blue"];
  return status === "slips" ? [countOf(slips, "slip"), "gold"] : STATUSES[status];
}

/** A pair goes by both names. */
export function seatName(view: LessonView, pupil: LivePupil): string {
  return [pupil, ...pupilsNamed(view, [pupil.partnerId])].map(({ name }) => name).join(" & ");
}

/** The rest of a sentence that begins with the pupil's name. */
export function reasonWords(reason: Reason): string {
  switch (reason.kind) {
    case "sameFact": {
      const { sum, answers } = reason;
      const times = timesWords(answers.length);
      const [only, ...others] = new Set(answers);
      if (only !== undefined && others.length === 0) return `said ${answerWords(sum, only)} ${times}.`;
      return `missed ${sumWords(sum)} ${times}, saying ${inAList([...new Set(answers)].slice(-4))}.`;
    }
    case "guessing":
      return `seems to be guessing, with ${reason.calls} wrong calls of GOT IT!`;
    case "passing":
      return `passed on ${reason.targets.length} targets that were within reach, most lately ${reason.targets.at(-1)}.`;
    case "quiet":
      return `has not answered anything for ${reason.minutes} minutes.`;
  }
}
