import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { CopyLink } from "@/components/ui/CopyLink";

export interface LinkTerms {
  days: number;
  /** The server's address cannot be reached from outside the school. */
  onlyInside: boolean;
}

export function PassOnLink({ link, terms, onDone }: { link: string; terms: LinkTerms; onDone: () => void }): ReactNode {
  return (
    <div className="space-y-4">
      <p className="text-sm leading-relaxed text-muted">
        Send this link to them alone: whoever opens it chooses the password. It works once, within {terms.days} days
        {terms.onlyInside && ", and only on the school’s network"}.
      </p>
      <CopyLink label="Their link" link={link} help="It is not shown again, but you can make a new one.">
        <Button onClick={onDone}>Done</Button>
      </CopyLink>
    </div>
  );
}
