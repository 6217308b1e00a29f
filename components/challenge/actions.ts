import type { LessonActions } from "@/components/lesson/controls/actions";
import type { FormAction, FormState } from "@/components/ui/form-state";
import type { TalkChange } from "@/lib/server/challenges/change";
import type { Appraisal } from "@/lib/server/challenges/deal";

/** What an action that looks at a deal answers. */
export type DealAnswer = FormState & { deal?: Appraisal };

export interface ChallengeActions extends LessonActions {
  suggestDeal: (data: FormData) => Promise<DealAnswer>;
  checkDeal: (data: FormData) => Promise<DealAnswer>;
  giveDeal: FormAction;
  setTalk: (change: TalkChange) => Promise<FormState>;
  backToTables: (params: { sessionId: string }) => Promise<FormState>;
}
