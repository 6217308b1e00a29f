import type { ReactNode } from "react";
import { countOf } from "@/components/people/words";
import { FormDialog } from "@/components/ui/FormDialog";
import { StageFields } from "./StageFields";
import type { ListedPupil, Send } from "./types";

interface SetStageProps {
  /** Early learners. */
  pupils: ListedPupil[];
  send: Send;
  onClose: () => void;
}

export function SetStage({ pupils, send, onClose }: SetStageProps): ReactNode {
  const count = countOf(pupils.length, "early learner");
  const ids = pupils.map(({ id }) => id);
  return (
    <FormDialog
      title={`Change ${count}`}
      onClose={onClose}
      action={(data) => send("setStages", ids, `Operations and cards saved for ${count}.`, data)}
    >
      <p className="text-sm text-muted">A child who is playing now gets these with their next number.</p>
      <StageFields profiles={pupils.map(({ profile }) => profile)} />
    </FormDialog>
  );
}
