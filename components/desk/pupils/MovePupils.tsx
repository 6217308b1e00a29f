import type { ReactNode } from "react";
import { countOf } from "@/components/people/words";
import { ButtonLink } from "@/components/ui/Button";
import { ChoiceGroup } from "@/components/ui/ChoiceGroup";
import { Dialog } from "@/components/ui/Dialog";
import { Select } from "@/components/ui/Field";
import { Form } from "@/components/ui/Form";
import { FormEnd } from "@/components/ui/FormEnd";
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
  return (
    <Dialog title={`Another class for ${who}`} onClose={onClose}>
      {classes.length === 0 ? (
        <>
          <p className="mb-4 text-sm text-muted">
            This is your only class. Make the other one first: it can start empty. {COLLEAGUES}
          </p>
          <ButtonLink href="/desk/classes/new" tone="primary">
            New class
          </ButtonLink>
        </>
      ) : (
        <Form
          action={(data) =>
            send(
              "movePupils",
              ids,
              `${who} ${data.get("how") === "move" ? "moved to" : "added to"} ${nameOf(data)}.`,
              data,
            )
          }
          onDone={onClose}
          className="space-y-4"
        >
          <Select label="Class" name="to" help={COLLEAGUES}>
            {classes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
          <ChoiceGroup legend="What happens" name="how" choices={WAYS} defaultValue="move" />
          <FormEnd submit="Save" onCancel={onClose} />
        </Form>
      )}
    </Dialog>
  );
}
