import { createContext, useContext } from "react";
import type { Offer } from "@/components/choose/choices";
import type { FormAction } from "@/components/ui/form-state";
import type { Control } from "@/lib/server/sessions/controls";
import type { SeatingPlans } from "@/lib/server/sessions/groups";
import type { LessonView } from "@/lib/server/sessions/view-types";
import type { LessonActions } from "../controls/actions";
import type { PlanActions } from "../start/SeatingPlans";

export interface LiveSetting {
  classId: string;
  offers: Offer[];
  plans: SeatingPlans;
  actions: Partial<LessonActions> &
    Pick<LessonActions, "sendControl"> &
    PlanActions &
    Record<"changeLessonGame" | "reshuffleTables" | "saveTables" | "endLesson", FormAction>;
}

/** The one dialog that is open. */
export type Opened =
  | { dialog: "game" | "seating" | "limit" | "projector" }
  | { dialog: "pupil"; pupilId: string }
  | { dialog: "watch"; table: number | null; pupilId: string };

export interface Live extends LiveSetting {
  view: LessonView;
  /** Answers whether it was done. If not, `trouble` says why. */
  control: (control: Control) => Promise<boolean>;
  trouble: string | null;
  open: (opened: Opened | null) => void;
}

export const LiveContext = createContext<Live | null>(null);

export function useLive(): Live {
  const live = useContext(LiveContext);
  if (!live) throw new Error("This belongs inside LiveLesson");
  return live;
}

/** @public */
export { canMove, mostSeatsFor, pupilsNamed } from "./seats";
