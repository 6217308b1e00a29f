import type { FormState } from "@/components/ui/form-state";
import type { ProjectorChange } from "@/lib/server/projector/controls";
import type { Control } from "@/lib/server/sessions/controls";

/** What every screen of a teacher's can ask of the server during a lesson. */
export interface LessonActions {
  sendControl: (input: { sessionId: string; control: Control }) => Promise<FormState>;
  setProjector: (change: ProjectorChange) => Promise<FormState>;
}
