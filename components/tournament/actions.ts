import type { LessonActions } from "@/components/lesson/controls/actions";
import type { FormAction } from "@/components/ui/form-state";

/** The teacher's commands. Each form carries `sessionId`. */
export interface TournamentActions extends Partial<LessonActions> {
  start: FormAction;
  moveOn: FormAction;
  end: FormAction;
  showLeaders: FormAction;
}

export function formOf(fields: Record<string, string | number | boolean>): FormData {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value !== false) data.set(name, String(value));
  return data;
}
