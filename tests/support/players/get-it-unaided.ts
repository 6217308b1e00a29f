import type { Page } from "playwright";
import { expect } from "playwright/test";
import { stepsOf, writeExpression } from "@/lib/maths/expression";
import type { Operator } from "@/lib/maths/operators";
import { shortestSolution } from "@/lib/maths/solver";
import type { KeyboardOnly } from "../keyboard";
import type { Part, ScreenReader } from "../screen-reader";
import { getItScreen, SIGN_NAMES } from "./get-it";

/** Types whole sums and asks for cards, by the documented keys, until the match ends. Gives the targets made. */
export async function playGetItByKeys(page: Page, keys: KeyboardOnly) {
  const screen = getItScreen(page);
  const made: number[] = [];
  for (let sight = await screen.look(); !sight.over; sight = await screen.look()) {
    const { target, cards, operations, open } = sight;
    const mayCall = target !== null && open.some((name) => name.startsWith("GOT IT!"));
    const solution = mayCall ? shortestSolution(cards, target, operations) : null;
    if (solution !== null) {
      if (open.includes("Type")) await keys.press("t");
      await keys.press("Escape");
      await keys.type(
        writeExpression(solution).replaceAll(" ", "").replaceAll("×", "*").replaceAll("÷", "/").replaceAll("−", "-"),
      );
      await keys.press("Enter");
      made.push(target!);
    } else if (open.includes("Next")) await keys.press("Enter");
    else if (open.some((name) => name.startsWith("Another card"))) await keys.press("n");
    await expect.poll(screen.look, { intervals: [50] }).not.toEqual(sight);
    await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  }
  return made;
}

/** Single things to do at Get It!, knowing only what a screen reader is given. */
export function getItByEar(reader: ScreenReader) {
  const isFree = ({ pressed }: Part) => !pressed;
  const tile = async (value: string) =>
    reader.activate(await reader.find("button", new RegExp(`^(Card|Result) ${value}$`), isFree));

  async function pick(left: string, operator: Operator, right: string) {
    await tile(left);
    await reader.press(SIGN_NAMES[operator]);
    await tile(right);
  }

  async function answer(result: string) {
    for (const digit of result) await reader.press(digit);
    await reader.press("Check");
  }

  /** Builds a way to the target and calls. Says whether there was one. */
  async function make(cards: number[], target: number) {
    const solution = shortestSolution(cards, target);
    if (solution === null) return false;
    if (typeof solution === "number") await tile(String(solution));
    const steps = stepsOf(solution);
    for (const step of steps) {
      await pick(step.left, step.operator, step.right);
      if (step === steps.at(-1)) break;
      await answer(step.result);
      await reader.hear(new RegExp(`^Yes! ${step.left} .+ ${step.right} equals ${step.result}\\.$`));
    }
    await reader.press("GOT IT!");
    return true;
  }

  /** Wins the next target that is announced, asking for cards until it can be made. Gives the target. */
  async function winNext(rivalAgrees?: () => Promise<void>) {
    const numbersIn = (line: string) => line.match(/\d+/g)!.map(Number);
    const [target, ...dealt] = numbersIn(await reader.hear(/^Make \d+\. The cards? (is|are) /));
    let cards = dealt;
    while (!(await make(cards, target!))) {
      await reader.press(/^Another card/);
      await rivalAgrees?.();
      cards = [...cards, ...numbersIn(await reader.hear(/^New card: /))].slice(-8);
    }
    await reader.hear(new RegExp(`^You got it! .*equals ${target}\\.$`));
    return target!;
  }

  return { pick, answer, make, winNext };
}
