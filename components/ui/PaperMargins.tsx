import type { ReactNode } from "react";

/** Not in a style sheet, which would stay loaded and set the margins of every page printed after this one. */
export function PaperMargins(): ReactNode {
  return <style>{"@page { margin: 12mm; }"}</style>;
}
