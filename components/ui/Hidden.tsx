import type { ReactNode } from "react";

/** A form's hidden fields, by name. */
export function Hidden(fields: Record<string, string>): ReactNode {
  return Object.entries(fields).map(([name, value]) => <input key={name} type="hidden" name={name} value={value} />);
}
