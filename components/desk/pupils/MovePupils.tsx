import type { ReactNode } from "react";
import { countOf } from "@/components/people/words";
import { ButtonLink } from "@/components/ui/Button";
import { ChoiceGroup } from "@/components/ui/ChoiceGroup";
import { Dialog } from "@/components/ui/Dialog";
import { Select } from "@/components/ui/Field";
import { FormDialog } from "@/components/ui/FormDialog";
import type { ListedPupil, OtherClass, Send } from "./types";

const COLLEAGUES = "For a colleague’s class, ask them to add you as a teacher in its Settings.";

const WAYS = [
  {
    value: "move",
    label: "Move",
    description: "They leave this class. Their history, pictures and QR code go with them.",
  },
  {
    value: "share",
    label: "Be in both",
    description: "For a support group. Each class sees the work that is done in it.",
  },
];

interface MovePupilsProps {
  pupils: ListedPupil[];
  classes: OtherClass[];
  send: Send;
  onClose: () => void;
}

export function MovePupils({ pupils, classes, send, onClose }: MovePupilsProps): ReactNode {
  const who = pupils.length === 1 ? pupils[0]?.displayName : countOf(pupils.length, "pupil");
  const ids = pupils.map(({ id }) => id);
  const nameOf = (data: FormData): string | undefined => classes.find(({ id }) => id === data.get("to"))?.name;
  const title = `Another class for ${who}`;
  if (classes.length === 0) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p className="mb-4 text-sm text-muted">
          This is your only class. Make the other one first: it can start empty. {COLLEAGUES}
        </p>
        <ButtonLink href="/desk/classes/new" tone="primary">
          New class
        </ButtonLink>
      </Dialog>
    );
  }
  const news = (data: FormData): string =>
    `${who} ${data.get("how") === "move" ? "moved to" : "added to"} ${nameOf(data)}.`;
  return (
    <FormDialog title={title} action={(data) => send("movePupils", ids, news(data), data)} onClose={onClose}>
      <Select label="Class" name="to" help={COLLEAGUES}>
        {classes.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <ChoiceGroup legend="What happens" name="how" choices={WAYS} defaultValue="move" />
    </FormDialog>
  );
}
