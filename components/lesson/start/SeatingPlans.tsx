import { X } from "lucide-react";
import type { ReactNode } from "react";
import { countOf } from "@/components/people/words";
import { Select } from "@/components/ui/Field";
import { Form, FormMessage } from "@/components/ui/Form";
import type { FormAction } from "@/components/ui/form-state";
import { Hidden } from "@/components/ui/Hidden";
import { SubmitButton } from "@/components/ui/SubmitButton";
import type { SeatingPlans as Plans } from "@/lib/server/sessions/groups";

export type PlanActions = Record<"forgetTables" | "keepTwoApart" | "allowTwoTogether", FormAction>;

interface SeatingPlansProps {
  classId: string;
  pupils: { id: string; name: string }[];
  plans: Plans;
  actions: PlanActions;
  /** The form that saves the tables of a live lesson. */
  children?: ReactNode;
}

interface EntryProps {
  text: string;
  undo: string;
  action: FormAction;
  fields: Record<string, string>;
}

function Entry({ text, undo, action, fields }: EntryProps): ReactNode {
  return (
    <li>
      <Form action={action}>
        <Hidden {...fields} />
        <div className="flex items-center justify-between gap-2 rounded-xl bg-paper pl-3">
          <span className="min-w-0 wrap-anywhere">{text}</span>
          <SubmitButton tone="quiet" size="small" aria-label={undo} title={undo}>
            <X aria-hidden />
          </SubmitButton>
        </div>
        <FormMessage />
      </Form>
    </li>
  );
}

/** The class's saved groups, and the pupils who are kept apart. */
export function SeatingPlans({ classId, pupils, plans, actions, children }: SeatingPlansProps): ReactNode {
  const nameOf = (id: string): string => pupils.find((pupil) => pupil.id === id)?.name ?? "a pupil who has left";
  const choose = (name: string, label: string): ReactNode => (
    <Select {...{ name, label }} required>
      <option value="">Choose</option>
      {pupils.map((pupil) => (
        <option key={pupil.id} value={pupil.id}>
          {pupil.name}
        </option>
      ))}
    </Select>
  );
  return (
    <div className="space-y-2 text-sm">
      <h3 className="font-semibold">Saved groups</h3>
      {children ??
        (plans.groupings.length === 0 && (
          <p className="text-muted">In a lesson, drag pupils into the tables you want, and save them under Seating.</p>
        ))}
      <ul className="space-y-1">
        {plans.groupings.map(({ id, name, groups }) => (
          <Entry
            key={id}
            text={`${name} · ${countOf(groups.length, "table")}`}
            undo={`Delete ${name}`}
            action={actions.forgetTables}
            fields={{ classId, groupingId: id }}
          />
        ))}
      </ul>
      <h3 className="pt-3 font-semibold">Kept apart</h3>
      <ul className="space-y-1">
        {plans.apart.map(([first, second]) => {
          const text = [nameOf(first), nameOf(second)].sort().join(" and ");
          const fields = { classId, first, second };
          const undo = `Let ${text} sit together`;
          return <Entry key={first + second} {...{ text, undo, fields }} action={actions.allowTwoTogether} />;
        })}
      </ul>
      <Form key={plans.apart.length} action={actions.keepTwoApart} className="space-y-2">
        <Hidden classId={classId} />
        <div className="grid grid-cols-2 gap-2">
          {choose("first", "Never seat")}
          {choose("second", "Together with")}
        </div>
        <FormMessage />
        <SubmitButton tone="plain">Keep apart</SubmitButton>
      </Form>
    </div>
  );
}
