"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";

export function PrintButton(): ReactNode {
  return (
    <Button tone="primary" onClick={() => window.print()}>
      <Printer aria-hidden />
      Print
    </Button>
  );
}
