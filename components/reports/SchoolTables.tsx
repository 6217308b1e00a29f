import Link from "next/link";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/Panel";
import type { Cohort } from "@/lib/learning/insight/cohort";
import { isExpected } from "@/lib/learning/insight/skill-shares";
import { SKILLS } from "@/lib/learning/skills";
import { TEXT_LINK } from "./PupilLink";
import { FigureCells } from "./ShareFigure";
import { SkillFigure, SkillHeadings, SkillKey } from "./SkillCell";
import { FigureHeadings, ROW_NAME, WideTable } from "./WideTable";

export interface CohortRow extends Cohort {
  id: string;
  name: string;
  /** Under the name. */
  note: string;
  href: string | null;
}

function rowName({ name, note, href }: CohortRow): ReactNode {
  return (
    <th scope="row" className={`${ROW_NAME} py-1.5`}>
      <span className="block max-w-48 min-w-28 font-medium wrap-anywhere">
        {href ? (
          <Link href={href} prefetch={false} className={`${TEXT_LINK} inline-block py-0.5`}>
            {name}
          </Link>
        ) : (
          name
        )}
      </span>{" "}
      <span className="text-xs text-muted">{note}</span>
    </th>
  );
}

/** Classes, or year groups, side by side. */
export function SchoolTables({ kind, rows }: { kind: "Class" | "Year group"; rows: CohortRow[] }): ReactNode {
  return (
    <>
      <Panel
        title="Against the skills of each year"
        description="Right first time. A skill that is expected by that year is shaded, and says so."
      >
        <SkillKey />
        <WideTable label="Skills">
          <thead>
            <tr>
              <th scope="col" className={`${ROW_NAME} align-top text-xs`}>
                {kind}
              </th>
              <SkillHeadings />
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} className="border-t border-line">
                {rowName(row)}
                {SKILLS.map((skill) => (
                  <td
                    key={skill}
                    className={`px-2 py-1.5 print:px-1 ${isExpected(skill, row.yearGroup) ? "bg-sky/20" : ""}`}
                  >
                    <SkillFigure share={row.skills[skill]} />
                    {isExpected(skill, row.yearGroup) && <span className="text-xs font-medium"> Expected</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </WideTable>
      </Panel>
      <Panel title="How much they played" description="Games adapt to each child, so these shares do not rank classes.">
        <WideTable label="Figures">
          <FigureHeadings first={[kind, "Pupils who played"]} />
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} className="border-t border-line">
                {rowName(row)}
                <td className="px-2 whitespace-nowrap">
                  {row.played} of {row.pupils}
                </td>
                <FigureCells figures={row.figures} />
              </tr>
            ))}
          </tbody>
        </WideTable>
      </Panel>
    </>
  );
}
