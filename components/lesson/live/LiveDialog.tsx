import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { useLive } from "./context";

/** A dialog of the live view, which shows why a control pressed in it was refused. */
export function LiveDialog(props: { title: string; wide?: boolean; children: ReactNode }): ReactNode {
  const { open, trouble } = useLive();
  return (
    <Dialog {...props} onClose={() => open(null)}>
      {trouble && (
        <Notice tone="error" className="mb-3">
          {trouble}
        </Notice>
      )}
      {props.children}
    </Dialog>
  );
}
