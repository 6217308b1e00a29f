import { House, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { NothingHere } from "@/components/desk/NothingHere";
import { SomethingWrong, type ErrorProps } from "@/components/desk/SomethingWrong";
import { Hand } from "@/components/voice/Hand";
import { HearAgain, Prompt } from "@/components/voice/Prompt";

/** Where a game has it. */
const EAR = <HearAgain className="fixed top-1 right-1" />;

export function SpokenError({ error }: ErrorProps): ReactNode {
  return (
    <>
      <SomethingWrong error={error}>
        <RotateCcw aria-hidden className="size-7!" />
        <Hand />
        <Prompt text="Oops! That was not your fault. Tap the round arrow, or ask a grown-up." />
      </SomethingWrong>
      {EAR}
    </>
  );
}

export function SpokenNotFound(): ReactNode {
  return (
    <>
      <NothingHere>
        <House aria-hidden className="size-7!" />
        <Hand />
        <Prompt text="There is nothing here. Tap the house." />
      </NothingHere>
      {EAR}
    </>
  );
}
