import type { ReactNode } from "react";
import { Notice } from "@/components/ui/Notice";
import { useConnectionLost, useSavingTrouble } from "@/lib/client/connection";
import type { SavingTrouble } from "@/lib/live/protocol";

const CAUSES: Record<SavingTrouble, string> = {
  disk: "The disk of the computer that runs Numberyard is full or failing. Make some room on it.",
  locked: "Another program has locked Numberyard’s database. Close it, or let it finish.",
  database: "Numberyard’s database is not answering. If this lasts, tell whoever looks after it.",
};

/** Says why the lesson has stopped, if it has. */
export function TroubleNotice(): ReactNode {
  const lost = useConnectionLost();
  const trouble = useSavingTrouble();
  if (trouble) {
    return (
      <Notice tone="error" title="Nothing can be saved just now">
        {CAUSES[trouble]} The games are waiting, and will go on by themselves. Pupils’ work is safe.
      </Notice>
    );
  }
  return (
    lost && (
      <Notice tone="warning" title="Reconnecting">
        This is the lesson as it last stood. Pupils’ work is safe.
      </Notice>
    )
  );
}
