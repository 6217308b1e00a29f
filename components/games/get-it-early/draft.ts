import type { Sum } from "@/lib/games/get-it-early/state";
import { nameSum, workOut, type OffTrack } from "@/lib/games/get-it-early/sums";
import type { View } from "@/lib/games/get-it-early/view";
import type { Operator } from "@/lib/maths/operators";
import type { Built } from "./acting";

/** Always the same list, so that the track is not drawn again for nothing. */
const NO_SLIPS: number[] = [];

/** What the child has tapped and not yet answered. Only an answer goes to the server. */
export interface Draft {
  /** The table that it was made on: on any other it is forgotten. */
  table: string;
  saidYes: boolean;
  /** Up to two places, in the order tapped. */
  picked: number[];
  operator: Operator | null;
  /** Why the last two cards were put back. */
  offTrack: OffTrack | null;
}

/** What the child is being asked to do. */
export type Task =
  | { to: "decide" | "pickCard" | "pickSign" | "goBack" | "celebrate" }
  | { to: "answer"; sum: Sum; left: number; right: number; slips: number[] };

function tableOf(view: View): string {
  const { help } = view;
  // Lighting the cards leaves the child's own taps alone; counting together lays out a sum for them.
  const laidOut = help && "sum" in help ? help.show : "";
  return [view.deal, view.places.map((place) => place?.value), view.nudges, laidOut].join(" ");
}

export function emptyDraft(view: View): Draft {
  const [only, other] = view.operations;
  const saidYes = view.steps > 0 || view.nudges > 0;
  return { table: tableOf(view), saidYes, picked: [], operator: other ? null : (only ?? null), offTrack: null };
}

export function draftOn(view: View, kept: Draft | null): Draft {
  if (kept?.table === tableOf(view)) return kept;
  if (!view.help || !("sum" in view.help)) return emptyDraft(view);
  const { left, operator, right } = view.help.sum;
  return { ...emptyDraft(view), saidYes: true, picked: [left, right], operator };
}

/** @public */
export function pickedValues(view: View, draft: Pick<Draft, "picked">): number[] {
  return draft.picked.flatMap((place) => view.places[place]?.value ?? []);
}

/** The sum on the board: the child's own draft or, for those who watch, the one that the child has laid out. */
export function builtOn(view: View, draft: Draft): Built {
  const { laid } = view;
  const watched = { picked: laid ? [laid.left, laid.right] : [], operator: laid?.operator ?? null };
  const { picked, operator } = view.own && view.phase === "making" ? draft : watched;
  return { picked, operator, values: pickedValues(view, { picked }) };
}

/** Puts the cards back when their sum has no place on the track. */
function checked(view: View, draft: Draft): Draft {
  const [left, right] = pickedValues(view, draft);
  const result = left && right && draft.operator ? workOut(left, draft.operator, right, view.trackEnd) : 0;
  if (typeof result === "number") return { ...draft, saidYes: true, offTrack: null };
  return { ...emptyDraft(view), saidYes: true, offTrack: result };
}

/** A second tap puts a card back, and a third card takes the place of the second. */
export function tapCard(view: View, draft: Draft, place: number): Draft {
  const { picked } = draft;
  const now = picked.includes(place) ? picked.filter((each) => each !== place) : [...picked.slice(0, 1), place];
  return checked(view, { ...draft, picked: now });
}

export function tapSign(view: View, draft: Draft, operator: Operator): Draft {
  return checked(view, { ...draft, operator });
}

export function taskOf(view: View, draft: Draft): Task {
  if (view.phase !== "making") return { to: "celebrate" };
  if (view.places.filter(Boolean).length < 2) return { to: "goBack" };
  if (!draft.saidYes && !(view.help && "places" in view.help)) return { to: "decide" };
  const { operator, picked } = draft;
  if (operator === null) return { to: picked.length > 0 ? "pickSign" : "pickCard" };
  const [first, second] = picked;
  const [left, right] = pickedValues(view, draft);
  if (first === undefined || second === undefined || !left || !right) return { to: "pickCard" };
  const slips = view.slips?.sum === nameSum(left, operator, right) ? view.slips.answers : NO_SLIPS;
  return { to: "answer", sum: { left: first, operator, right: second }, left, right, slips };
}

/** The help that is about the very sum being answered. */
export function helpWith(view: View, task: Task): { counting: boolean; answer: number | null } {
  const { help } = view;
  if (task.to !== "answer" || !help || !("sum" in help)) return { counting: false, answer: null };
  const same = [help.sum.left, help.sum.right].every((place) => place === task.sum.left || place === task.sum.right);
  const shown = help.show === "answer" && same && help.sum.operator === task.sum.operator;
  return { counting: true, answer: shown ? help.answer : null };
}
