import type { FormAction, FormState } from "@/components/ui/form-state";

export type { ClassPupil as ListedPupil, RegisterEntry as RegisteredPupil } from "@/lib/server/classes/pupils";

export interface OtherClass {
  id: string;
  name: string;
}

export type ActionName =
  | "addPupils"
  | "updatePupil"
  | "setAccess"
  | "setLevels"
  | "setStages"
  | "setYearGroups"
  | "movePupils"
  | "removePupil"
  | "restorePupil"
  | "resetPicturePassword"
  | "unlockPupil";

export type RegisterActions = Record<ActionName, FormAction>;

/** Runs one of the register's actions for some pupils, and says `whenDone` if it worked and had no line of its own. */
export type Send = (action: ActionName, pupilIds: string[], whenDone: string, data?: FormData) => Promise<FormState>;
