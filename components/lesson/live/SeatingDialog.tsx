import { useState, type ReactNode } from "react";
import { GAME_CARDS } from "@/components/games/list";
import { Field } from "@/components/ui/Field";
import { Form, FormMessage } from "@/components/ui/Form";
import { Hidden } from "@/components/ui/Hidden";
import { SubmitButton } from "@/components/ui/SubmitButton";
import { SeatingPlans } from "../start/SeatingPlans";
import { EarlyTableField, TableFields } from "../start/TableFields";
import { useLive } from "./context";
import { LiveDialog } from "./LiveDialog";

export function SeatingDialog(): ReactNode {
  const { view, classId, plans, actions, open } = useLive();
  const [name, setName] = useState("");
  const inLobby = view.activity === "lobby";
  const early = view.pupils.filter(({ level }) => level === "early").length;
  const earlyApart = !GAME_CARDS[view.game].earlyForm;
  const older = view.mostSeats > 1 && (early < view.pupils.length || !earlyApart);
  const atTables = (view.activity === "tables" || inLobby) && (older || (early > 0 && earlyApart));
  return (
    <LiveDialog title="Seating" wide>
      <div className="grid gap-6 sm:grid-cols-2">
        {atTables ? (
          <Form action={actions.reshuffleTables} onDone={() => open(null)} className="space-y-3">
            <Hidden sessionId={view.id} />
            {older && (
              <TableFields groupings={plans.groupings} mostSeats={view.mostSeats} initial={view.tableChoices} />
            )}
            {early > 0 && earlyApart && <EarlyTableField initial={view.tableChoices.earlyTableSize} />}
            {!inLobby && <p className="text-sm text-muted">Games at tables stop, and their work is kept.</p>}
            <FormMessage />
            <SubmitButton>{inLobby ? "Seat them this way" : "Reshuffle now"}</SubmitButton>
          </Form>
        ) : (
          <p className="text-sm text-muted">
            The class is not playing at its tables, so there is nothing to reshuffle.
          </p>
        )}
        <SeatingPlans {...{ classId, plans, actions }} pupils={view.pupils}>
          <Form action={actions.saveTables} onDone={() => setName("")} className="space-y-2">
            <Hidden sessionId={view.id} />
            <div className="flex items-start gap-2">
              <Field
                label="Save these tables as"
                name="name"
                value={name}
                onChange={(event) => setName(event.target.value)}
                className="min-w-0 flex-1"
                required
              />
              <SubmitButton tone="plain" className="mt-6.5">
                Save
              </SubmitButton>
            </div>
            <FormMessage />
          </Form>
        </SeatingPlans>
      </div>
    </LiveDialog>
  );
}
