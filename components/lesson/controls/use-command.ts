import { unstable_rethrow } from "next/navigation";
import { useState } from "react";
import { failureWords } from "@/components/ui/failure-words";
import type { FormState } from "@/components/ui/form-state";

interface Command {
  /** Answers whether it was done. If not, `trouble` says why. */
  run: (action: Promise<FormState>) => Promise<boolean>;
  trouble: string | null;
  dismiss: () => void;
}

function troubleIn(answer: FormState): string | null {
  if (answer.status !== "refused") return null;
  return answer.message ?? Object.values(answer.fields ?? {})[0] ?? "That could not be done.";
}

/** For controls whose effect comes back through a feed: runs an action, and keeps only what went wrong. */
export function useCommand(): Command {
  const [trouble, setTrouble] = useState<string | null>(null);
  async function run(action: Promise<FormState>): Promise<boolean> {
    const found = await action.then(troubleIn, (error: unknown) => {
      unstable_rethrow(error);
      return failureWords(error);
    });
    setTrouble(found);
    return found === null;
  }
  return { run, trouble, dismiss: () => setTrouble(null) };
}
