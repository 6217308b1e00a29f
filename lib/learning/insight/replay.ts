import type { StepAttempt as Step, TargetAttempt as Target } from "../attempts";

export interface Tile {
  value: string;
  /** It is the result of a step, and not a card that was dealt. */
  made: boolean;
  /** The moment's step takes it. */
  picked: boolean;
}

export type Happening =
  | { kind: "deal" | "end"; target: Target }
  | { kind: "step"; step: Step }
  | { kind: "undo"; steps: number }
  | { kind: "hint" }
  | { kind: "typed"; expression: string };

/** What happened, and the cards that lay before the pupil as it did. */
export type Moment = Happening & { tiles: Tile[] };

/** The tiles with the step's two numbers picked out, or null if they are not both there. */
function picking(tiles: readonly Tile[], { left, right }: Step): Tile[] | null {
  // A result that has just been made is likelier to be meant than a card of the same value.
  const first = tiles.findLastIndex(({ value }) => value === left);
  const second = tiles.findLastIndex(({ value }, place) => value === right && place !== first);
  if (first < 0 || second < 0) return null;
  return tiles.map((tile, place) => ({ ...tile, picked: place === first || place === second }));
}

/** A missed target records only the cards that were passed over, so a step may use ones that were dealt after. */
function withLaterCards(tiles: readonly Tile[], step: Step): Tile[] {
  const more = [step.left, step.right].map((value) => ({ value, made: false, picked: false }));
  const ways = [...more.map((tile) => [...tiles, tile]), [...tiles, ...more]];
  return ways.map((way) => picking(way, step)).find(Boolean) ?? [];
}

/**
 * One target's attempts, in order, as moments. Undo and hints leave no attempt of their own: an undo shows when a step
 * takes a card that had been used up, and a hint when the steps begin to be helped.
 */
export function replayOf(target: Target, steps: readonly Step[]): Moment[] {
  const dealt = target.cards.map((card) => ({ value: String(card), made: false, picked: false }));
  const tables: Tile[][] = [dealt];
  const tiles = (): Tile[] => tables.at(-1) ?? dealt;
  const moments: Moment[] = [{ kind: "deal", target, tiles: dealt }];
  const hintBefore = target.hints > 0 ? steps.find(({ helped }) => helped) : undefined;
  for (const step of steps) {
    if (step === hintBefore) moments.push({ kind: "hint", tiles: tiles() });
    const kept = tables.findLastIndex((table) => picking(table, step)) + 1;
    const undone = kept > 0 ? tables.splice(kept).length : 0;
    if (undone > 0) moments.push({ kind: "undo", steps: undone, tiles: tiles() });
    const shown = picking(tiles(), step) ?? withLaterCards(tiles(), step);
    moments.push({ kind: "step", step, tiles: shown });
    if (step.outcome === "right") {
      tables.push([...shown.filter(({ picked }) => !picked), { value: step.answer, made: true, picked: false }]);
    }
  }
  for (const expression of target.wrongSolutions) moments.push({ kind: "typed", expression, tiles: dealt });
  if (target.hints > 0 && !hintBefore) moments.push({ kind: "hint", tiles: tiles() });
  return [...moments, { kind: "end", target, tiles: tiles() }];
}
