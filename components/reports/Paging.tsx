import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";

/** Under a list of attempts. Null is for a page that there is none of. */
export function Paging({ newest, older }: { newest: string | null; older: string | null }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2 empty:hidden print:hidden">
      {newest && (
        <ButtonLink href={newest} prefetch={false}>
          Newest
        </ButtonLink>
      )}
      {older && (
        <ButtonLink href={older} prefetch={false}>
          Older
        </ButtonLink>
      )}
    </div>
  );
}
