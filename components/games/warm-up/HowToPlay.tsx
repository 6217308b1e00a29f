import type { ReactNode } from "react";
import { HowToStep } from "@/components/games/HowToStep";
import { KeyList, type KeyUse } from "@/components/games/KeyList";
import { FactHelpPanel } from "@/components/help/FactHelpPanel";
import type { FactHelp } from "@/lib/learning/fact-help";

const SEVEN_EIGHTS: FactHelp = {
  kind: "array",
  sum: { left: 7, operator: "*", right: 8 },
  rows: 7,
  columns: 8,
  split: 5,
};

const KEY_USES: KeyUse[] = [
  { keys: ["0 to 9"], does: "Put in the answer" },
  { keys: ["Enter"], does: "Check it" },
  { keys: ["Backspace"], does: "Rub out" },
  { keys: ["H"], does: "Help me, then Show me" },
  { keys: ["R"], does: "Hear the sum again" },
];

export default function HowToPlay(): ReactNode {
  return (
    <>
      <HowToStep
        title="Answer each sum"
        picture={
          <p className="font-display text-4xl font-semibold">
            7 × 8 = <span className="rounded-lg bg-sky px-3 text-ink">56</span>
          </p>
        }
      >
        <p>Tap the answer on the keypad, then tap the tick. There are about twelve sums, and there is no rush.</p>
        <p>Early learners count the dots, and tap the answer on a number track. Their round is five stars.</p>
      </HowToStep>
      <HowToStep title="Not sure? Get help" picture={<FactHelpPanel help={SEVEN_EIGHTS} className="h-48 w-60" />}>
        <p>Tap Help me to see a picture of the sum, or a sum close by that you already know. Then have a go.</p>
        <p>Still stuck? Tap Show me to see the answer.</p>
      </HowToStep>
      <HowToStep title="Tricky sums come back">
        <p>A sum that was tricky comes back soon. Each time that you get it right, it stays away a little longer.</p>
      </HowToStep>
      <KeyList uses={KEY_USES} />
      <HowToStep title="For grown-ups">
        <p>
          A fact is secure after three right answers in a row, over two days or more. Let your child answer alone: a
          slip is how the warm-up learns what to bring back.
        </p>
        <p>
          Speed is never scored. How long an answer took is kept for the teacher alone, to tell recall from counting.
        </p>
      </HowToStep>
    </>
  );
}
