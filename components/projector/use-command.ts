import { useCommand as useLessonCommand } from "@/components/lesson/controls/use-command";
import type { FormState } from "@/components/ui/form-state";

/** @public */
export function useCommand(): { run: (action: Promise<FormState>) => void; trouble: string | null } {
  const { run, trouble } = useLessonCommand();
  return { run: (action) => void run(action), trouble };
}
