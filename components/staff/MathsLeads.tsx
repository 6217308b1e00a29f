import type { ReactNode } from "react";
import { Panel } from "@/components/ui/Panel";
import { Switch } from "@/components/ui/Switch";
import type { Colleague } from "@/lib/server/reports/maths-leads";

export function MathsLeads({ colleagues }: { colleagues: Colleague[] }): ReactNode {
  return (
    <Panel
      title="Maths leads"
      description="A maths lead sees the Overview, as you do: every class and year group side by side, with no child named."
    >
      <div className="space-y-2 wrap-anywhere">
        {colleagues.length === 0 && (
          <p className="text-sm">Other teachers will be listed here once they have an account.</p>
        )}
        {colleagues.map(({ id, name, email, isMathsLead }) => (
          <Switch key={id} label={name} help={email} name="mathsLead" value={id} defaultChecked={isMathsLead} />
        ))}
      </div>
    </Panel>
  );
}
