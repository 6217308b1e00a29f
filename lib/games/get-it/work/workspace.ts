import { z } from "zod";
import { factHelpSchema } from "@/lib/learning/fact-help";
import type { Exact } from "@/lib/maths/exact";
import type { Expression } from "@/lib/maths/expression";
import type { InvalidReason } from "@/lib/maths/judge";
import { OPERATORS } from "@/lib/maths/operators";
import type { Card, Feedback, Hint, Step, Tile, TileId } from "../view-types";

const tile = z.object({ id: z.string(), value: z.string() });
const operator = z.enum(OPERATORS);
const sum = { left: tile, operator, right: tile };
const truth = z.enum(["more", "less"]);

const feedback: z.ZodType<Feedback> = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("wrongStep"),
    ...sum,
    answer: z.string(),
    truth,
    help: factHelpSchema.nullable(),
    result: z.string().nullable(),
  }),
  z.object({ kind: z.literal("wrongClaim"), ...sum, target: z.number(), truth }),
  z.object({
    kind: z.literal("wrongExpression"),
    expression: z.string(),
    target: z.number(),
    truth,
    bracketsMissing: z.boolean(),
  }),
  z.object({ kind: z.literal("sameWay"), way: z.number() }),
  z.object({ kind: z.literal("enoughWays") }),
  z.object({
    kind: z.literal("invalid"),
    // Only ever shown, so the judge stays free to add reasons.
    reason: z.custom<InvalidReason>((reason) => typeof reason === "object" && reason !== null && "code" in reason),
  }),
]);

const hint: z.ZodType<Hint> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("noWayYet") }),
  z.object({ kind: z.literal("undo"), steps: z.number() }),
  z.object({
    kind: z.literal("way"),
    count: z.number(),
    tiles: z.array(z.string()).nullable(),
    step: z.object({ left: z.string(), operator, right: z.string() }).nullable(),
  }),
]);

/** G4: one player's private working. It knows no target, so it outlives one and can prepare a steal. */
export const workspaceSchema = z.object({
  steps: z.array(z.object({ ...sum, result: tile })),
  /** The sums whose results have been stated. Undo leaves these, so that it cannot earn a second first try. */
  tried: z.array(z.string()),
  /** Counts the answers given: it names results and numbers feedback. */
  answers: z.number().int(),
  /** The step last answered wrongly, and how many times running. */
  slips: z.object({ step: z.string(), count: z.number().int() }).nullable(),
  feedback: feedback.nullable(),
  hint: hint.nullable(),
});

export type Workspace = z.infer<typeof workspaceSchema>;
export type Sum = Omit<Step, "result">;

export function emptyWorkspace(): Workspace {
  return { steps: [], tried: [], answers: 0, slips: null, feedback: null, hint: null };
}

/** What a step can use: the unused cards, then the unused results. */
export function tilesOf(cards: readonly Card[], steps: readonly Step[]): Tile[] {
  const used = new Set(steps.flatMap(({ left, right }) => [left.id, right.id]));
  const all = [...cards.map(({ id, value }) => ({ id, value: String(value) })), ...steps.map(({ result }) => result)];
  return all.filter(({ id }) => !used.has(id));
}

/** A different one of `pool` for each of `values`, taking the earlier of equals first. */
export function withValues<Item extends Card | Tile>(
  pool: readonly Item[],
  values: readonly (number | Exact)[],
): Item[] {
  const found: Item[] = [];
  for (const value of values) {
    const item = pool.find((each) => String(each.value) === String(value) && !found.includes(each));
    if (item) found.push(item);
  }
  return found;
}

function stepMaking(id: TileId, steps: readonly Step[]): Step | undefined {
  return steps.find(({ result }) => result.id === id);
}

export function expressionOf({ id, value }: Tile, steps: readonly Step[]): Expression {
  const step = stepMaking(id, steps);
  if (!step) return Number(value);
  return { left: expressionOf(step.left, steps), operator: step.operator, right: expressionOf(step.right, steps) };
}

/** The cards that went into a tile. */
export function cardsBehind({ id, value }: Tile, steps: readonly Step[]): Card[] {
  const step = stepMaking(id, steps);
  return step ? [...cardsBehind(step.left, steps), ...cardsBehind(step.right, steps)] : [{ id, value: Number(value) }];
}

export function addStep(workspace: Workspace, made: Sum, value: Exact): void {
  workspace.steps.push({ result: { id: `r${workspace.answers}`, value }, ...made });
  workspace.hint = null;
}

export function undoStep(workspace: Workspace): void {
  const { hint: shown } = workspace;
  workspace.steps.pop();
  workspace.hint = shown?.kind === "undo" && shown.steps > 1 ? { kind: "undo", steps: shown.steps - 1 } : null;
}

export function clearSteps(workspace: Workspace): void {
  workspace.steps = [];
  workspace.hint = null;
}

/** For a new puzzle, in which every sum is a first try again. */
export function startAfresh(workspace: Workspace): void {
  clearSteps(workspace);
  workspace.tried = [];
  workspace.slips = null;
  workspace.feedback = null;
}

/** G7, G11: a new card leaves the working as it was, but for the steps that rested on a card it replaced. */
export function welcomeCard(workspace: Workspace, replaced: Card | null): void {
  const { steps, hint: shown } = workspace;
  const rests = (made: Tile): boolean => cardsBehind(made, steps).some(({ id }) => id === replaced?.id);
  workspace.steps = steps.filter(({ result }) => !rests(result));
  if (replaced || shown?.kind !== "way") workspace.hint = null;
}
