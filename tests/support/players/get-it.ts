import type { Locator, Page } from "playwright";
import { stepWords } from "@/components/maths/verdict-words";
import { stepsOf, writeExpression, type Expression, type WorkedStep } from "@/lib/maths/expression";
import { OPERATORS, type Operator } from "@/lib/maths/operators";
import { shortestSolution } from "@/lib/maths/solver";

export const SIGN_NAMES: Record<Operator, string> = { "+": "Plus", "-": "Minus", "*": "Times", "/": "Divided by" };

export interface GetItPlay {
  /** Every result stated, in order, with GOT IT! as the last of each solution. `sum` reads as "7 × 8 = 54". */
  steps: { sum: string; right: boolean; firstTry: boolean }[];
  /** The targets made, in order. */
  targets: { target: number; cards: number[]; solution: string }[];
  /** Presses of Another card. */
  asked: number;
}

interface GetItOptions {
  /** State the first result wrongly before stating it rightly. A solution of one step has none to state. */
  wrongStep?: boolean;
  /** Type whole expressions, which record no steps. */
  typed?: boolean;
  /** Stop after making this many targets. With 0 it only ever asks for cards, so that another player wins. A challenge needs 1. */
  targets?: number;
}

interface Sight {
  over: boolean;
  target: number | null;
  cards: number[];
  operations: Operator[];
  /** The buttons that can be pressed now. */
  open: string[];
}

/** The parts of one player's screen, and single things to do on it, by roles and names alone. */
export function getItScreen(page: Page) {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const cards = page.getByRole("group", { name: "Cards" });
  const call = page.getByRole("button", { name: /^(GOT IT|STEAL)!/ });
  const settled = () => page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  const tile = (value: string): Locator =>
    cards.getByRole("button", { name: new RegExp(`^(Card|Result) ${value}$`), pressed: false }).first();

  /** One reading of the whole screen, so that its parts belong to one moment. */
  async function look(): Promise<Sight> {
    const { names, open, text, atTable } = await page.locator("body").evaluate((body: HTMLElement) => {
      const nameOf = (part: Element) => part.getAttribute("aria-label") ?? part.textContent.trim();
      return {
        names: [...body.querySelectorAll("button, [role=img]")].map(nameOf),
        open: [...body.querySelectorAll("button:not([aria-disabled=true])")].map(nameOf),
        text: body.innerText,
        atTable: body.querySelector("[aria-label=Cards]") !== null,
      };
    });
    const numbers = (pattern: RegExp) => names.flatMap((name) => pattern.exec(name)?.[1] ?? []).map(Number);
    return {
      over: /wins? the game!|Every target made!|the end of the/.test(text) || !(atTable || text.includes("Eyes up")),
      target: numbers(/^Target (\d+)$/)[0] ?? null,
      cards: numbers(/^Card (\d+)/),
      operations: OPERATORS.filter((operator) => names.includes(SIGN_NAMES[operator])),
      open,
    };
  }

  async function pick({ left, operator, right }: WorkedStep) {
    await tile(left).click();
    await button(SIGN_NAMES[operator]).click();
    await tile(right).click();
  }

  async function answer(result: string) {
    const keypad = page.getByRole("group", { name: "Keypad" });
    for (const digit of result) await keypad.getByRole("button", { name: digit, exact: true }).click();
    await button("Check").click();
    await settled();
  }

  async function write(expression: Expression) {
    if (await button("Type").isVisible()) await button("Type").click();
    await page.getByRole("textbox", { name: "Your sum" }).fill(writeExpression(expression));
  }

  /** Taps a solution as far as its last step, which is left for the call. */
  async function build(expression: Expression, slip = false): Promise<GetItPlay["steps"]> {
    const stated: GetItPlay["steps"] = [];
    const steps = stepsOf(expression);
    if (typeof expression === "number") await tile(String(expression)).click();
    for (const step of steps) {
      await pick(step);
      const slips = slip && step === steps[0] && steps.length > 1;
      if (slips) {
        const target = steps.at(-1)?.result;
        const wrong = [1, 2].map((more) => String(Number(step.result) + more)).find((each) => each !== target)!;
        await answer(wrong);
        stated.push({ sum: stepWords({ ...step, result: wrong }), right: false, firstTry: true });
      }
      if (step !== steps.at(-1)) await answer(step.result);
      const again = steps.slice(0, steps.indexOf(step)).some((earlier) => sameSum(earlier, step));
      stated.push({ sum: stepWords(step), right: true, firstTry: !slips && !again });
    }
    return stated;
  }

  async function press(control: Locator) {
    await control.click();
    await settled();
  }

  return { button, call, look, pick, answer, write, build, press };
}

function sameSum(a: WorkedStep, b: WorkedStep): boolean {
  return a.operator === b.operator && a.result === b.result && [b.left, b.right].includes(a.left);
}

/**
 * Plays Get It! until the match ends or it has made its targets, and returns what it did. For an exact record let one
 * player at a table solve, and give the others `targets: 0`: a rival's win can take the cards from under a tap.
 */
export async function playGetIt(page: Page, options: GetItOptions = {}): Promise<GetItPlay> {
  const { wrongStep = false, typed = false, targets = Infinity } = options;
  const played: GetItPlay = { steps: [], targets: [], asked: 0 };
  const screen = getItScreen(page);
  await page.getByRole("status", { name: "Coach" }).waitFor();

  while (targets === 0 || played.targets.length < targets) {
    const { over, target, cards, operations, open } = await screen.look();
    if (over) break;
    const mayCall = open.some((name) => name.startsWith("GOT IT!"));
    const solution = mayCall && target !== null && targets > 0 ? shortestSolution(cards, target, operations) : null;
    if (solution !== null && target !== null) {
      if (typed) await screen.write(solution);
      else played.steps.push(...(await screen.build(solution, wrongStep && played.steps.every(({ right }) => right))));
      await screen.press(screen.call);
      played.targets.push({ target, cards, solution: writeExpression(solution) });
    } else if (open.includes("Next")) {
      await screen.press(screen.button("Next"));
      await screen.button("Next").waitFor({ state: "detached" });
    } else if (open.some((name) => name.startsWith("Another card"))) {
      // The match may end between the look and the press, so this press waits for nothing.
      await page
        .getByRole("button", { name: /^Another card/ })
        .evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
      await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
      played.asked += 1;
    } else {
      await page.evaluate(() => new Promise((changed) => setTimeout(changed, 100)));
    }
  }
  return played;
}
