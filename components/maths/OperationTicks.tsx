import type { ReactNode } from "react";
import { FieldError } from "@/components/ui/Field";
import { OPERATORS, SIGNS, type Operator } from "@/lib/maths/operators";

const NAMES: Record<Operator, string> = { "+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide" };

interface OperationTicksProps {
  legend: string;
  chosen: readonly Operator[];
  error: string | undefined;
}

/** A checkbox for each of + − × ÷, sent as "operations". */
export function OperationTicks({ legend, chosen, error }: OperationTicksProps): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{legend}</legend>
      <div className="grid grid-cols-4 gap-2">
        {OPERATORS.map((operator) => (
          <label
            key={operator}
            className="flex min-h-11 cursor-pointer items-center justify-center gap-1.5 rounded-xl border border-ink/20 transition-colors hover:border-ink/40 has-checked:border-yard has-checked:bg-yard/5"
          >
            <input
              type="checkbox"
              name="operations"
              value={operator}
              defaultChecked={chosen.includes(operator)}
              aria-label={NAMES[operator]}
              className="size-4 accent-yard"
            />
            <span aria-hidden className="font-display text-2xl leading-none font-medium">
              {SIGNS[operator]}
            </span>
          </label>
        ))}
      </div>
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}
