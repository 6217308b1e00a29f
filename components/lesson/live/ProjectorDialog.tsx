import type { ReactNode } from "react";
import { ProjectorChoices } from "@/components/projector/ProjectorControls";
import { ButtonLink } from "@/components/ui/Button";
import { useLive } from "./context";
import { LiveDialog } from "./LiveDialog";

export function ProjectorDialog(): ReactNode {
  const { view, actions } = useLive();
  return (
    <LiveDialog title="Projector">
      <ProjectorChoices sessionId={view.id} setProjector={actions.setProjector} />
      {view.pupils.some(({ level }) => level === "early") && (
        <ButtonLink href="/desk/board?level=early" target="_blank" prefetch={false} className="mt-4 w-full">
          Lead First Get It! at the board
        </ButtonLink>
      )}
    </LiveDialog>
  );
}
