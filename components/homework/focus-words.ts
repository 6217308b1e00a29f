import { SKILL_NAMES } from "@/components/reports/skill-words";
import { inAList } from "@/components/ui/list-words";
import { readFocus } from "@/lib/learning/focus";

/** "The 6, 7 and 8 times tables", then each skill. */
export function focusWords(text: string | null): string[] {
  const { tables = [], skills = [] } = readFocus(text) ?? {};
  const named = tables.length > 0 ? [`The ${inAList(tables)} times ${tables.length > 1 ? "tables" : "table"}`] : [];
  return [...named, ...skills.map((skill) => SKILL_NAMES[skill])];
}
