import type { FactStatus } from "@/lib/learning/fact-status";
import { sumsOf, type Fact, type Sum } from "@/lib/learning/facts";
import { SIGNS, type Operator } from "@/lib/maths/operators";

export const STATUS_NAMES: Record<FactStatus, string> = {
  secure: "Secure",
  gettingThere: "Getting there",
  tricky: "Tricky",
  notMet: "Not asked yet",
};

export const TABLE_NAMES: Record<Operator, string> = {
  "+": "Addition",
  "-": "Subtraction",
  "*": "Multiplication",
  "/": "Division",
};

export function writeSum({ left, operator, right }: Sum): string {
  return `${left} ${SIGNS[operator]} ${right}`;
}

/** "7 × 8" or "56 ÷ 7". */
export function writeFact(fact: Fact): string {
  return writeSum(sumsOf(fact)[0]);
}
