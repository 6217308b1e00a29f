import type { ReactNode } from "react";
import { GameChooser } from "@/components/choose/GameChooser";
import { Form, FormMessage } from "@/components/ui/Form";
import { Hidden } from "@/components/ui/Hidden";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { levelNote } from "../start/level-note";
import { useLive } from "./context";
import { LiveDialog } from "./LiveDialog";

const WHEN_CHANGED: Record<string, string> = {
  tables: "Games in play stop, and their work is kept.",
  lobby: "It is dealt when you press Begin.",
};

export function GameDialog(): ReactNode {
  const { view, offers, actions, open } = useLive();
  const early = view.pupils.filter(({ level }) => level === "early").length;
  return (
    <LiveDialog title="Change game" wide>
      <Form action={actions.changeLessonGame} onDone={() => open(null)} className="space-y-4 **:scroll-mb-24">
        <Hidden sessionId={view.id} />
        <GameChooser offers={offers} initial={view} note={(choices) => levelNote(choices, early)} />
        <FormMessage />
        <div className="sticky -bottom-6 z-20 -mb-3 flex items-center justify-between gap-4 border-t border-line bg-white py-3">
          <p className="text-sm text-muted">
            {WHEN_CHANGED[view.activity] ?? "It begins when the class is back at its tables."}
          </p>
          <SubmitButton>Change now</SubmitButton>
        </div>
      </Form>
    </LiveDialog>
  );
}
