import type { ReactNode } from "react";
import { STATUS_NAMES } from "@/components/charts/fact-words";
import { StatusKey, StatusMark } from "@/components/charts/StatusMark";
import { FEWEST_FOR_A_SHARE, type Share } from "@/lib/learning/figures";
import { SECURE_PERCENT, skillStatus, TRICKY_BELOW_PERCENT } from "@/lib/learning/insight/skill-shares";
import { SKILLS } from "@/lib/learning/skills";
import { NO_DATA, writeCount } from "./figure-words";
import { codesOf, SKILL_NAMES } from "./skill-words";

/** A skill's share over its count, beside the mark that the heat maps use. */
export function SkillFigure({ share }: { share: Share }): ReactNode {
  const count = (
    <span className="block text-xs whitespace-nowrap text-muted print:whitespace-normal">
      {share.whole > 0 ? writeCount(share) : NO_DATA}
    </span>
  );
  if (share.percent === null) return count;
  return (
    <>
      <span className="flex items-center gap-1.5">
        <StatusMark status={skillStatus(share)} />
        <span className="sr-only">{STATUS_NAMES[skillStatus(share)]}: </span>
        {share.percent}%{" "}
      </span>
      {count}
    </>
  );
}

export function SkillHeadings(): ReactNode {
  return SKILLS.map((skill) => (
    <th key={skill} scope="col" className="min-w-24 px-2 pb-2 align-top text-xs font-medium print:min-w-0 print:px-1">
      {SKILL_NAMES[skill]} <span className="mt-0.5 block font-normal text-muted">{codesOf(skill).join(", ")}</span>
    </th>
  ));
}

export function SkillKey(): ReactNode {
  const names = {
    secure: `Secure: ${SECURE_PERCENT}% or more`,
    gettingThere: "Getting there",
    tricky: `Tricky: under ${TRICKY_BELOW_PERCENT}%`,
  };
  return (
    <div className="mb-4 flex flex-wrap gap-x-4 gap-y-1.5 text-xs text-muted">
      <StatusKey names={names} />
      <p className="self-center">Under {FEWEST_FOR_A_SHARE} tries, only the count is shown.</p>
    </div>
  );
}
