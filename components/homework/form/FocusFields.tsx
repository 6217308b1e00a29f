"use client";

import { ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import { SKILL_NAMES } from "@/components/reports/skill-words";
import { FieldError } from "@/components/ui/Field";
import { useFieldError } from "@/components/ui/Form";
import { Tick, Ticks } from "@/components/ui/Ticks";
import { toggled } from "@/components/ui/toggled";
import { readFocus, TABLES, writeFocus, type Focus } from "@/lib/learning/focus";
import { SKILLS } from "@/lib/learning/skills";
import { focusWords } from "../focus-words";

export function FocusFields({ initial }: { initial: string | null }): ReactNode {
  const [focus, setFocus] = useState<Focus>(readFocus(initial) ?? { tables: [], skills: [] });
  const error = useFieldError("focus");
  const { tables, skills } = focus;
  return (
    <div>
      <details open={initial !== null} className="group rounded-xl border border-line bg-paper">
        <summary className="flex min-h-11 list-none flex-wrap items-center gap-x-2 rounded-xl px-3 py-2 text-sm [&::-webkit-details-marker]:hidden">
          <ChevronRight aria-hidden className="size-4 shrink-0 group-open:rotate-90 motion-safe:transition-transform" />
          <span className="font-medium">Keep to tables or skills</span>
          <span className="min-w-0 text-muted">{focusWords(writeFocus(focus)).join(" · ")}</span>
        </summary>
        <div className="space-y-4 border-t border-line p-3 sm:p-4">
          <Ticks legend="Times tables">
            {TABLES.map((table) => (
              <Tick
                key={table}
                checked={tables.includes(table)}
                onChange={() => setFocus({ skills, tables: toggled(tables, table) })}
              >
                {table} ×
              </Tick>
            ))}
          </Ticks>
          <Ticks
            legend="Skills"
            help="Practice and the warm-up keep to these, as far as a pupil’s own operations allow. With none ticked, each pupil gets the facts that they need most."
          >
            {SKILLS.map((skill) => (
              <Tick
                key={skill}
                checked={skills.includes(skill)}
                onChange={() => setFocus({ tables, skills: toggled(skills, skill) })}
              >
                {SKILL_NAMES[skill]}
              </Tick>
            ))}
          </Ticks>
        </div>
      </details>
      <input type="hidden" name="focus" value={writeFocus(focus)} />
      {error && <FieldError>{error}</FieldError>}
    </div>
  );
}
