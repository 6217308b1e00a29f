import type { ReactNode } from "react";
import { YearChoice } from "@/components/desk/YearChoice";
import { countOf } from "@/components/people/words";
import { FormDialog } from "@/components/ui/FormDialog";
import { sharedYear } from "./adjustments";
import type { ListedPupil, Send } from "./types";

interface SetYearGroupProps {
  pupils: ListedPupil[];
  send: Send;
  onClose: () => void;
}

export function SetYearGroup({ pupils, send, onClose }: SetYearGroupProps): ReactNode {
  const count = countOf(pupils.length, "pupil");
  const ids = pupils.map(({ id }) => id);
  return (
    <FormDialog
      title={`Change ${count}`}
      onClose={onClose}
      action={(data) => send("setYearGroups", ids, `Year group saved for ${count}.`, data)}
    >
      <YearChoice year={sharedYear(pupils)} />
    </FormDialog>
  );
}
