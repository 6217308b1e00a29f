import { memo, useEffect, useState, type ReactNode } from "react";
import { afterPaint } from "@/lib/client/after-paint";
import { isUsingKeys } from "@/lib/client/keep-focus";

const Held = memo(
  function Held({ children }: { held: boolean; children: ReactNode }): ReactNode {
    return children;
  },
  (_before, { held }) => held,
);

/**
 * When `change` changes, leaves its children as they were until the rest of the screen has shown it. With a keyboard
 * it does not wait, since the next key may be for them.
 */
export function FrameBehind({ change, children }: { change: string; children: ReactNode }): ReactNode {
  const [shown, setShown] = useState(change);
  useEffect(() => void afterPaint().then(() => setShown(change)), [change]);
  return <Held held={shown !== change && !isUsingKeys()}>{children}</Held>;
}
