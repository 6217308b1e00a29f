import clsx from "clsx";
import type { ReactNode } from "react";

/** A name in a panel of fixed size. With more than `fits` letters it is smaller, and may take two lines. */
export function Name({ fits, children }: { fits: number; children: string }): ReactNode {
  const long = children.length > fits;
  return (
    <bdi className={clsx(long ? "line-clamp-2 text-[0.72em] leading-[1.15] wrap-anywhere" : "block truncate")}>
      {children}
    </bdi>
  );
}
