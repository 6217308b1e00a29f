import type { ReactNode } from "react";
import { TABLE_NAMES, writeSum } from "@/components/charts/fact-words";
import { Pills } from "@/components/ui/Pills";
import { resultOf, sumsOf, type Fact } from "@/lib/learning/facts";
import { OPERATORS, type Operator } from "@/lib/maths/operators";
import { TABLE_IDS } from "./fact-choice";

export const FACT_RULE =
  "A fact is secure when its last three first tries were right, over two days or more, and tricky when two of them, or the only one, were wrong. Sums from every game count.";

/** "7 × 8 = 56", or "56 ÷ 7 = 8 and 56 ÷ 8 = 7". */
export function writeSquare(fact: Fact): string {
  return [...new Set(sumsOf(fact).map((sum) => `${writeSum(sum)} = ${resultOf(sum)}`))].join(" and ");
}

export function TablePills({ current, hrefOf }: { current: Operator; hrefOf: (table: string) => string }): ReactNode {
  const links = OPERATORS.map((operator) => {
    return { label: TABLE_NAMES[operator], href: hrefOf(TABLE_IDS[operator]), current: operator === current };
  });
  return <Pills label="Tables of facts" links={links} />;
}
