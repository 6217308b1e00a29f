import clsx from "clsx";
import type { ReactNode } from "react";
import { KeypadKey } from "@/components/yard/Keypad";
import { SIGNS, type Operator } from "@/lib/maths/operators";
import { addFractionBar, extraKeys, flipSign, type Draft } from "./draft";
import type { Controls } from "./keys";
import styles from "./table.module.css";
import { atCaret } from "./typed-text";

const NAMES: Record<Operator, string> = { "+": "Plus", "-": "Minus", "*": "Times", "/": "Divided by" };

interface SideKey {
  label: string;
  sign: string;
  next: Draft | null;
}

/** The keys at either end of the row: brackets for typing, or what a result below zero or a fraction needs. */
function sideKeys({ workspace: { draft, sum } }: Controls): (SideKey | null)[] {
  if (draft.mode === "typed") {
    return [
      { label: "Open bracket", sign: "(", next: atCaret(draft, "(") },
      { label: "Close bracket", sign: ")", next: atCaret(draft, ")") },
    ];
  }
  const needs = sum && extraKeys(sum);
  return [
    needs?.sign ? { label: "Below zero", sign: "±", next: flipSign(draft) } : null,
    needs?.fraction ? { label: "Fraction bar", sign: "a/b", next: addFractionBar(draft) } : null,
  ];
}

/** G32: only the player's own operations are on offer. */
export function Operators({ controls, pointed }: { controls: Controls; pointed: boolean }): ReactNode {
  const { table, workspace, entry } = controls;
  const { draft } = workspace;
  const [before, after] = sideKeys(controls).map((key, side) => (
    <div key={side} className="grid h-11 w-11 shrink-0 self-center">
      {key && (
        <KeypadKey
          aria-label={key.label}
          aria-disabled={key.next === null}
          onClick={() => key.next && workspace.edit(key.next)}
          className={clsx("aria-disabled:opacity-45", key.sign.length > 1 ? "text-[1em]" : "text-[1.5em]")}
        >
          {key.sign}
        </KeypadKey>
      )}
    </div>
  ));

  return (
    <div role="group" aria-label="Operations" className="flex justify-center gap-[2.5%] [grid-area:operators]">
      {before}
      <div className={clsx("flex justify-center gap-[0.6em]", pointed && styles.pointed)}>
        {table.own.operations.map((operator) => {
          const picked = draft.mode === "taps" && draft.operator === operator;
          return (
            <button
              key={operator}
              type="button"
              aria-label={NAMES[operator]}
              aria-pressed={picked}
              onClick={() => entry.operator(operator)}
              className={clsx(
                styles.operator,
                "grid place-items-center rounded-full border-[0.09em] border-chalk pb-[0.14em] font-display leading-none font-semibold",
                "active:scale-95",
                picked ? "bg-chalk text-ink" : "hover:bg-chalk/15",
              )}
            >
              {SIGNS[operator]}
            </button>
          );
        })}
      </div>
      {after}
    </div>
  );
}
