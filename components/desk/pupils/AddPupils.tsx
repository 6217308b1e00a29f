import type { ReactNode } from "react";
import { ListField } from "@/components/desk/import/ListField";
import { LevelChoice } from "@/components/desk/LevelChoice";
import { YearChoice } from "@/components/desk/YearChoice";
import { FormDialog } from "@/components/ui/FormDialog";
import { LEVELS } from "@/lib/learning/levels";
import { sharedYear } from "./adjustments";
import type { ListedPupil, Send } from "./types";

export function AddPupils({
  present,
  removed,
  send,
  onClose,
}: {
  present: ListedPupil[];
  removed: ListedPupil[];
  send: Send;
  onClose: () => void;
}): ReactNode {
  const at = (level: string): number => present.filter(({ profile }) => profile.level === level).length;
  const commonest = LEVELS.reduce((best, level) => (at(level) > at(best) ? level : best), "white");
  const known = [...present, ...removed].map(({ name }, at) => ({ name, removed: at >= present.length }));
  return (
    <FormDialog
      wide
      title="Add pupils"
      onClose={onClose}
      action={(data) => send("addPupils", [], "Added to the class.", data)}
      submit="Add to the class"
    >
      <ListField rows={4} known={known} />
      <LevelChoice defaultValue={commonest} />
      <YearChoice year={sharedYear(present)} />
    </FormDialog>
  );
}
