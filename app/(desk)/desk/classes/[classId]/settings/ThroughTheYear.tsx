import type { ReactNode } from "react";
import { MoveUp } from "@/components/desk/MoveUp";
import { ButtonLink } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Panel } from "@/components/ui/Panel";
import { DAYS_TO_UNDO_DELETING } from "@/lib/roster/limits";
import { archive } from "../../archive/actions";
import { DeleteClass } from "../../archive/DeleteClass";
import { moveUp, newCode } from "./actions";

function Choice({ title, about, children }: { title: string; about: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-2 border-t border-line py-4 text-sm last:pb-0">
      <div className="min-w-0 flex-1 basis-64">
        <h3 className="font-medium">{title}</h3>
        <p className="text-muted">{about}</p>
      </div>
      {children}
    </div>
  );
}

export function ThroughTheYear({ id, name, code }: { id: string; name: string; code: string }): ReactNode {
  const which = <input type="hidden" name="classId" value={id} />;
  return (
    <Panel
      title="Through the year"
      className="mt-8 max-w-2xl"
      actions={
        <ButtonLink href="/desk/classes/archive" tone="quiet" size="small">
          Archived and deleted classes
        </ButtonLink>
      }
    >
      <Choice
        title="Change the class code"
        about={`It is ${code}. Change it if it has reached people outside the class.`}
      >
        <ConfirmDialog
          trigger="New code"
          title="Change the class code?"
          confirmLabel="Change the code"
          action={newCode}
        >
          {which}
          {code} will stop working, so print the cards again. Their QR codes and pictures stay the same, and nobody is
          signed out.
        </ConfirmDialog>
      </Choice>
      <Choice
        title="Move up a year"
        about="Each pupil’s year group goes up by one. Their levels, cards and history stay."
      >
        <MoveUp classId={id} name={name} action={moveUp} />
      </Choice>
      <Choice title="Archive" about="Put the class away with all its work, for as long as you like.">
        <ConfirmDialog trigger="Archive" title={`Archive ${name}?`} confirmLabel="Archive the class" action={archive}>
          {which}
          It will leave your desk. Its pupils will be signed out, and its code, cards and parents’ links will not work
          until you bring it back. Nothing is lost.
        </ConfirmDialog>
      </Choice>
      <Choice
        title="Delete"
        about={`Erase the class and its work. You have ${DAYS_TO_UNDO_DELETING} days to change your mind.`}
      >
        <DeleteClass id={id} name={name} />
      </Choice>
    </Panel>
  );
}
