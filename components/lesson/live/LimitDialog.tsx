import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { LIMITS } from "../start/fields";
import { useLive } from "./context";
import { LiveDialog } from "./LiveDialog";

export function LimitDialog(): ReactNode {
  const { view, control, open } = useLive();
  async function limit(minutes: number | null): Promise<void> {
    if (await control({ type: "limit", minutes })) open(null);
  }
  return (
    <LiveDialog title="Time limit">
      <p className="mb-4 text-sm text-muted">
        The lesson ends itself this long {view.activity === "lobby" ? "after you press Begin" : "from now"}. Pauses do
        not count.
      </p>
      <div className="grid grid-cols-3 gap-2">
        {[2, ...LIMITS].map((minutes) => (
          <Button key={minutes} className="px-0!" onClick={() => void limit(minutes)}>
            {minutes} minutes
          </Button>
        ))}
        <Button onClick={() => void limit(null)}>No limit</Button>
      </div>
    </LiveDialog>
  );
}
