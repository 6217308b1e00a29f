import { Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button, type ButtonLook } from "@/components/ui/Button";

interface PauseButtonProps extends ButtonLook {
  paused: boolean;
  send: (control: { type: "pause" | "resume" }) => unknown;
}

export function PauseButton({ paused, send, ...look }: PauseButtonProps): ReactNode {
  const Icon = paused ? Play : Pause;
  return (
    // The second click of a double click would undo the first.
    <Button
      tone={paused ? "primary" : "plain"}
      {...look}
      onClick={({ detail }) => detail < 2 && send({ type: paused ? "resume" : "pause" })}
    >
      <Icon aria-hidden fill="currentColor" />
      {paused ? "Resume" : "Pause all"}
    </Button>
  );
}
