import { expect, type Page } from "playwright/test";
import type { Deal, Step } from "@/lib/games/get-it-early/state";
import { findWay } from "@/lib/games/get-it-early/way";
import type { KeyboardOnly } from "../keyboard";
import type { ScreenReader } from "../screen-reader";
import { DOUBLE_TAP_MS, SIGN_NAMES } from "./get-it-early";

export type Stage = Pick<Deal, "operations" | "trackEnd">;

const numbersIn = (words: string) => (words.match(/\d+/g) ?? []).map(Number);

/** The screen takes one button pressed twice within this time for a slip of the finger. */
export const pastDoubleTap = () => new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));

/** First Get It! for a child who sees the screen and has only keys. */
export function byKeys(page: Page, keys: KeyboardOnly, stage: Stage) {
  const cards = page.getByRole("group", { name: "Cards" }).getByRole("button");
  const settled = () => page.locator("[aria-busy=true]").waitFor({ state: "detached" });

  async function look() {
    const [target] = numbersIn((await page.getByRole("img", { name: /^Target / }).getAttribute("aria-label"))!);
    const values = numbersIn(await cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).join()));
    return { target: target!, values, step: findWay(values, { target: target!, ...stage })?.first };
  }

  /** Takes cards until they can make the target. */
  async function deal() {
    await page.getByRole("button", { name: "Yes" }).waitFor();
    for (let seen = await look(); !seen.step; seen = await look()) {
      if (seen.values.length > 2) await pastDoubleTap();
      await keys.press("n");
      await expect(cards).toHaveCount(seen.values.length + 1);
      await settled();
    }
  }

  async function lay({ left, operator, right }: Step) {
    await keys.activate(cards.nth(left));
    if (stage.operations.length > 1) await keys.press(operator);
    await keys.activate(cards.nth(right), "Space");
  }

  async function answer(number: number) {
    await page.getByRole("group", { name: "Number track" }).waitFor();
    await keys.type(String(number));
    await expect(page.getByRole("button", { name: String(number), exact: true })).toBeFocused();
    await keys.press("Enter");
    await settled();
  }

  /** From wherever the cards stand, with none picked. */
  async function finish() {
    for (let seen = await look(); !seen.values.includes(seen.target); seen = await look()) {
      await lay(seen.step!);
      await answer(seen.step!.answer);
      if (seen.step!.answer === seen.target) return;
    }
  }

  async function winStar() {
    await deal();
    await keys.press("y");
    await finish();
  }

  async function goOn() {
    await expect(page.getByRole("button", { name: "Next" })).toBeFocused();
    await keys.press("Enter");
  }

  return { look, deal, lay, answer, finish, winStar, goOn, settled };
}

/** First Get It! for a child who cannot see. The target and the cards are known only from what is announced. */
export function byEar(reader: ScreenReader, stage: Stage) {
  async function pick(answer: number) {
    await reader.find("group", "Number track");
    const names = (await reader.tree()).filter(({ within }) => within.includes("Number track")).map(({ name }) => name);
    if (names.includes(String(answer))) return reader.press(String(answer));
    await reader.press(answer < Number(names[0]) ? "Smaller numbers" : "Bigger numbers");
    return pick(answer);
  }

  async function tapCard(value: number) {
    await reader.activate(await reader.find("button", new RegExp(`^Card ${value}\\b`), ({ pressed }) => !pressed));
  }

  /** With `slip`, the first sum is answered wrongly first. `atSum` is run while that sum waits for its answer. */
  async function winStar({ slip = false, atSum }: { slip?: boolean; atSum?: () => Promise<void> } = {}) {
    const asked = async () => numbersIn(/make \d+\? You have [^.]+/.exec(await reader.hear(/make \d+\? You have/))![0]);
    let [target = 0, ...values] = await asked();
    while (!findWay(values, { target, ...stage })) {
      if (values.length > 2) await pastDoubleTap();
      await reader.press("Another card");
      [target = 0, ...values] = await asked();
    }
    await reader.press("Yes");
    for (let first = true; ; first = false) {
      const { left, operator, right, answer } = findWay(values, { target, ...stage })!.first;
      await tapCard(values[left]!);
      if (stage.operations.length > 1) await reader.press(SIGN_NAMES[operator]);
      await tapCard(values[right]!);
      await reader.hear(new RegExp(`^${values[left]} \\D+ ${values[right]}\\. `));
      if (first) await atSum?.();
      if (slip && first) {
        const wrong = answer === 1 ? 2 : answer - 1;
        await pick(wrong);
        await reader.hear(new RegExp(`Not quite ${wrong}\\.`));
      }
      await pick(answer);
      if (answer === target) return reader.hear(/ of \d stars\./);
      values = numbersIn((await reader.hear(/^Good! Now make/)).split("You have")[1]!);
    }
  }

  return { winStar };
}
