import type { Locator, Page } from "playwright";
import { TOUCHED } from "@/lib/client/quick-taps";
import { findWay } from "@/lib/games/get-it-early/way";
import { SIGNS, type Operator } from "@/lib/maths/operators";

export const SIGN_NAMES: Record<Operator, string> = { "+": "add", "-": "take away", "*": "times", "/": "divided by" };

export interface EarlyPlay {
  /** Every answer given, in order. `sum` reads as on a pupil's page, such as "3 + 2 = 6". */
  steps: { sum: string; right: boolean; firstTry: boolean }[];
  targets: number[];
}

interface EarlyOptions {
  /** Answer the first sum wrongly before answering it rightly. */
  wrongStep?: boolean;
  /** The pupil's operations: the screen shows them only after Yes. */
  operations?: Operator[];
  trackEnd?: number;
  /** Stop after this many stars. */
  stars?: number;
  /** Tap with a finger, on a page that has touch. */
  touch?: boolean;
}

/** A child does not tap one button twice within this time, and the screen takes it for a slip of the finger. */
export const DOUBLE_TAP_MS = 400;

/** Plays First Get It! by roles and names alone, and returns what it did. */
export async function playGetItEarly(page: Page, options: EarlyOptions = {}): Promise<EarlyPlay> {
  const { wrongStep = false, operations = ["+"], trackEnd = 20, stars = 5, touch = false } = options;
  const played: EarlyPlay = { steps: [], targets: [] };
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const cards = page.getByRole("group", { name: "Cards" }).getByRole("button");
  const track = page.getByRole("group", { name: "Number track" });
  const numberIn = (label: string | null) => Number(/\d+/.exec(label ?? "")?.[0]);
  const readCards = async () =>
    (await cards.evaluateAll((all) => all.map((card) => card.getAttribute("aria-label")))).map(numberIn);
  const settled = () => page.locator("[aria-busy=true]").waitFor({ state: "detached" });

  async function press(thing: Locator) {
    if (!touch) return thing.click();
    await thing.tap();
    // This finger lifts as it lands, so the button is pressed only as its ring goes.
    await page.locator(`[${TOUCHED}]`).waitFor({ state: "detached" });
  }

  async function pick(answer: number) {
    const tile = track.getByRole("button", { name: String(answer), exact: true });
    await track.waitFor();
    while (!(await tile.isVisible())) {
      const first = numberIn(await track.getByRole("button").first().textContent());
      await press(button(answer < first ? "Smaller numbers" : "Bigger numbers"));
    }
    await press(tile);
    await settled();
  }

  for (let star = 1; star <= stars; star++) {
    if (star > 1) await press(button("Next"));
    await button("Yes").waitFor();
    const target = numberIn(await page.getByRole("img", { name: /^Target / }).getAttribute("aria-label"));
    const deal = { target, operations, trackEnd };
    for (let values = await readCards(); !findWay(values, deal); values = await readCards()) {
      if (values.length > 2) await page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), DOUBLE_TAP_MS);
      await press(button("Another card"));
      await cards.nth(values.length).waitFor();
      await settled();
    }
    await press(button("Yes"));
    for (let made = 0; made !== target;) {
      const values = await readCards();
      const step = findWay(values, deal)?.first;
      if (!step) throw new Error(`${values.join(", ")} no longer make ${target}`);
      await press(cards.nth(step.left));
      if (operations.length > 1) await press(button(SIGN_NAMES[step.operator]));
      await press(cards.nth(step.right));
      const slip = step.answer === 1 ? 2 : step.answer - 1;
      const answers = wrongStep && played.steps.length === 0 ? [slip, step.answer] : [step.answer];
      for (const answer of answers) {
        await pick(answer);
        const sum = `${values[step.left]} ${SIGNS[step.operator]} ${values[step.right]} = ${answer}`;
        played.steps.push({ sum, right: answer === step.answer, firstTry: answer === answers[0] });
      }
      made = step.answer;
    }
    await page.getByRole("img", { name: new RegExp(`^${star} of \\d stars`) }).waitFor();
    played.targets.push(target);
  }
  return played;
}
