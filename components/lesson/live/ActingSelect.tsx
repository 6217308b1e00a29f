import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Select } from "@/components/ui/Field";
import type { Control } from "@/lib/server/sessions/controls";
import { useLive } from "./context";

export interface Deed {
  label: string;
  control: Control;
}

/** A menu of things to do, and a button that does the one chosen: arrow keys alone must not move a child. */
export function ActingSelect({ label, verb, deeds }: { label: string; verb: string; deeds: Deed[] }): ReactNode {
  const { control, open } = useLive();
  const [key, setKey] = useState("");
  const keyOf = (deed: Deed): string => JSON.stringify(deed.control);
  const chosen = deeds.find((deed) => keyOf(deed) === key);
  async function act(): Promise<void> {
    if (chosen && (await control(chosen.control))) open(null);
  }
  if (deeds.length === 0) return null;
  return (
    <div className="flex items-end gap-2">
      <Select label={label} value={key} onChange={(event) => setKey(event.target.value)} className="min-w-0 flex-1">
        <option value="">Choose</option>
        {deeds.map((deed) => (
          <option key={keyOf(deed)} value={keyOf(deed)}>
            {deed.label}
          </option>
        ))}
      </Select>
      <Button className="w-20" disabled={!chosen} onClick={() => void act()}>
        {verb}
      </Button>
    </div>
  );
}
