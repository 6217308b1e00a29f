import type { ReactNode } from "react";
import { PACE_NAMES } from "@/components/people/level-words";
import { countOf } from "@/components/people/words";
import { Select } from "@/components/ui/Field";
import { FormDialog } from "@/components/ui/FormDialog";
import { PACES } from "@/lib/learning/levels";
import { sharedValue } from "./access-form";
import { AccessFields, AS_THEY_ARE } from "./AccessFields";
import type { RegisteredPupil, Send } from "./types";

interface SetAccessProps {
  pupils: RegisteredPupil[];
  send: Send;
  onClose: () => void;
}

export function SetAccess({ pupils, send, onClose }: SetAccessProps): ReactNode {
  const count = countOf(pupils.length, "pupil");
  const ids = pupils.map(({ id }) => id);
  const shared = sharedValue(pupils.map(({ profile }) => profile.pace));
  return (
    <FormDialog
      wide
      title={`Change ${count}`}
      onClose={onClose}
      action={(data) => send("setAccess", ids, `Access saved for ${count}.`, data)}
    >
      <AccessFields pupils={pupils}>
        <Select label="Pace" name="pace" defaultValue={shared}>
          {shared === "" && AS_THEY_ARE}
          {PACES.map((pace) => (
            <option key={pace} value={pace}>
              {PACE_NAMES[pace]}
            </option>
          ))}
        </Select>
      </AccessFields>
    </FormDialog>
  );
}
