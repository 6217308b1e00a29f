import { exactWords, invalidWords } from "@/components/maths/verdict-words";
import type { Variant } from "@/lib/games/get-it/variants";
import type { Feedback, Hint, OwnView } from "@/lib/games/get-it/view-types";
import { SIGNS } from "@/lib/maths/operators";
import { extraKeys, tileById, type Sum } from "./draft";
import type { Controls } from "./keys";
import { callerOf, isAtRest, isRight, nameOf, victimsOf } from "./table";

// Made as the page loads: the first takes longer than a tap may.
const allOf = new Intl.ListFormat("en-GB");
const oneOf = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** One line for this player alone, and the part of the table that it speaks of. */
export interface Advice {
  words: string;
  tone: "plain" | "amiss" | "hint";
  about?: "cards" | "operators" | "keypad";
  /** It would come at every step, so it is said only in the guided game. */
  routine?: true;
}

/** "7 × 8". A fraction or a negative number is bracketed, so that it reads only one way. */
export function operandWords(value: string): string {
  return /^\d+$/.test(value) ? value : `(${exactWords(value)})`;
}

export function sumWords({ left, operator, right }: Sum): string {
  return `${operandWords(left.value)} ${SIGNS[operator]} ${operandWords(right.value)}`;
}

/** G5: it says which way the truth lies, and leaves the working out to the child. */
export function feedbackWords(feedback: Feedback): string {
  switch (feedback.kind) {
    case "wrongStep":
      if (feedback.result !== null)
        return `That is a tricky one: ${sumWords(feedback)} = ${exactWords(feedback.result)}. Put it in to go on.`;
      return `Not quite: ${sumWords(feedback)} is ${feedback.truth} than ${exactWords(feedback.answer)}.`;
    case "wrongClaim":
      return `Not quite: ${sumWords(feedback)} is ${feedback.truth} than ${feedback.target}.`;
    case "wrongExpression":
      return feedback.bracketsMissing
        ? "Nearly! × and ÷ are done first, so your sum needs brackets."
        : `Not quite: your sum makes ${feedback.truth} than ${feedback.target}.`;
    case "sameWay":
      return `Right again! That is your way ${feedback.way} once more. Try other cards or signs.`;
    case "enoughWays":
      return "Right again! Your list is full, so pick a favourite to share.";
    case "invalid":
      return invalidWords(feedback.reason);
  }
}

const WITH_NO_WAY: Partial<Record<Variant, string>> = {
  solitaire: "Try it later.",
  challenge: "How close can you get?",
};

/** G30 */
export function hintWords(hint: Hint, { tiles }: OwnView, variant: Variant): string {
  if (hint.kind === "noWayYet") return `I can't see a way yet. ${WITH_NO_WAY[variant] ?? "Ask for another card."}`;
  if (hint.kind === "undo") return `Undo ${hint.steps === 1 ? "one step" : `${hint.steps} steps`} to find a way.`;
  const left = tileById(tiles, hint.step?.left ?? null);
  const right = tileById(tiles, hint.step?.right ?? null);
  if (hint.step && left && right) return `Start with ${sumWords({ left, operator: hint.step.operator, right })}.`;
  if (!hint.tiles) return `It can be done with ${hint.count === 1 ? "just one card" : `${hint.count} cards`}.`;
  const values = hint.tiles.map((id) => exactWords(tileById(tiles, id)?.value ?? ""));
  return hint.count === 1 ? `Tap ${values[0]}, then GOT IT!` : `Use ${allOf.format(values)}.`;
}

function stealWords({ table, workspace, calls }: Controls): string | null {
  const { view, own } = table;
  const victims = victimsOf(view);
  if (!calls.victim || callerOf(view) === own.seat)
    return victims.length > 0 ? "Could someone have made their target? Tap it to steal!" : null;
  const name = nameOf(table, calls.victim.seat);
  if (calls.open) return "Now! Press STEAL!";
  if (own.preparedSteals.some(({ victim }) => victim === calls.victim?.seat))
    return `Ready! If ${name} asks for a card, press STEAL!`;
  return workspace.draft.left === null ? `Make ${calls.target?.value} now, ready to steal it.` : null;
}

function nextMove({ table, workspace: { draft, sum }, calls }: Controls): Omit<Advice, "tone"> {
  const { view, own, guided, teams } = table;
  const target = calls.target?.value;
  const button = calls.victim ? "STEAL!" : "GOT IT!";
  const preparing = calls.victim !== null && !calls.open;
  if (preparing && draft.mode === "typed") return { words: `Type a sum that makes ${target}, ready to steal it.` };
  if (preparing && sum) return { words: `What is ${sumWords(sum)}? Put it in, ready to steal.`, about: "keypad" };
  if (view.challenge?.ways.length && draft.mode === "typed") return { words: `Can you type another way to ${target}?` };
  if (draft.mode === "typed") return { words: `Type a sum that makes ${target}, then press ${button}` };
  if (sum && extraKeys(sum).sign) return { words: "What does it make? Use ± if it is below zero.", about: "keypad" };
  if (sum) return { words: `What is ${sumWords(sum)}? If it is ${target}, press ${button}`, about: "keypad" };
  if (draft.operator !== null) return { words: "Now tap a second card.", about: "cards", routine: true };

  const latest = own.steps.at(-1)?.result;
  const inHand = tileById(own.tiles, draft.left) ?? latest;
  if (inHand?.value === String(target)) return { words: `That is ${target}! Press ${button}` };
  if (draft.left !== null) {
    const signs = oneOf.format(own.operations.map((op) => SIGNS[op]));
    return { words: `Now tap ${signs}`, about: "operators", routine: true };
  }
  if (latest) {
    const made = exactWords(latest.value);
    const words = guided
      ? `Yes! Your ${made} is a card now. Use it to get to ${target}.`
      : `Yes! Keep going to ${target}.`;
    return { words, about: "cards", routine: true };
  }
  if (view.challenge?.foundAll) return { words: "Get ready to explain how you did it." };
  if (view.challenge?.ways.length)
    return { words: `Can you make ${target} another way?`, about: "cards", routine: true };
  if (teams)
    return { words: `${nameOf(table, own.seat)}: make ${target}. Tap a card to start.`, about: "cards", routine: true };
  const help = own.may.hint === true ? "Stuck? Press Hint." : "No way? Ask for another card.";
  const words = guided
    ? `Make ${target} from some of the blue cards. Tap one! ${help}`
    : `Make ${target}. Tap a card to start.`;
  return { words, about: "cards", routine: true };
}

function restingWords({ table: { own, view }, calls }: Controls): string | null {
  if (own.may.nextDeal === true) return "Press Next when you are ready.";
  if (isAtRest(view) || !calls.target) return "";
  return own.may.choose === true ? "Keep your own target, or give it away?" : null;
}

/** What to do next, whatever feedback or hint may be covering it. */
export function promptFor(controls: Controls): Omit<Advice, "tone"> {
  const words = restingWords(controls) ?? stealWords(controls);
  return words === null ? nextMove(controls) : { words };
}

export function adviceFor(controls: Controls): Advice {
  const { table, workspace } = controls;
  const { own, view } = table;
  if (workspace.notice) return { words: workspace.notice, tone: "amiss" };
  const resting = restingWords(controls);
  if (resting !== null) return { words: resting, tone: "plain" };
  const checking = workspace.sending.some(({ type }) => type === "step" || type === "gotIt");
  if (own.feedback && own.feedback.number !== workspace.draft.dismissed && !checking)
    return { words: feedbackWords(own.feedback), tone: isRight(own.feedback) ? "hint" : "amiss" };
  const steal = stealWords(controls);
  if (steal) return { words: steal, tone: "plain" };
  if (own.hint && workspace.draft.aim === null && (!workspace.sum || own.hint.kind !== "way" || !own.hint.step))
    return { words: hintWords(own.hint, own, view.variant), tone: "hint" };
  return { ...nextMove(controls), tone: "plain" };
}
