import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { Panel } from "@/components/ui/Panel";
import { MOST_CARDS } from "@/lib/maths/card-limits";
import type { Operator } from "@/lib/maths/operators";
import { OperationTicks } from "./OperationTicks";

export interface SolverFields {
  cards: string;
  target: string;
  operations: readonly Operator[];
  check: string;
}

export type SolverErrors = Partial<Record<keyof SolverFields, string>>;

const AS_TYPED = { autoComplete: "off", autoCapitalize: "off", spellCheck: false };

/** A plain GET form, so that an answer can be bookmarked or sent to a colleague. */
export function SolverForm({ typed, errors }: { typed: SolverFields; errors: SolverErrors }): ReactNode {
  return (
    <Panel className="print:hidden">
      <form action="/desk/solver#answer" className="grid gap-4">
        <Field
          label="Number cards"
          name="cards"
          defaultValue={typed.cards}
          error={errors.cards}
          help={`Up to ${MOST_CARDS}, such as 7 20 10 100 20`}
          {...AS_TYPED}
        />
        <Field
          label="Target"
          name="target"
          inputMode="numeric"
          defaultValue={typed.target}
          error={errors.target}
          {...AS_TYPED}
        />
        <OperationTicks legend="Operations" chosen={typed.operations} error={errors.operations} />
        <Field
          label="A solution to check (optional)"
          name="check"
          defaultValue={typed.check}
          help="Such as (100 + 20) / 10 x 7"
          {...AS_TYPED}
        />
        <Button type="submit" tone="primary">
          Solve
        </Button>
      </form>
    </Panel>
  );
}
