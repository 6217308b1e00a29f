import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright";
import { TOUCHED } from "@/lib/client/quick-taps";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";
import { makeStopwatch, type TapTimes } from "./stopwatch";

export const SLOWDOWN = 4;

/** A tap that changes nothing for this long is one that the rules ignore, such as Check with no answer. */
const IGNORED_AFTER_MS = 1500;
/** Between taps, as a quick child's. */
const PAUSE_MS = 250;
/** The end of that pause, in which the page is left alone: the search for a button is not to be timed with the tap. */
const SETTLE_MS = 100;
const MOST_MS_A_GAME = 120_000;

/** Runs in the page. The middle of each button that can be pressed now. */
function openButtons(): { name: string; x: number; y: number }[] {
  const open = document.querySelectorAll("main button:not(:disabled, [aria-disabled=true], [aria-pressed=true])");
  return [...open].flatMap((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const name = button.ariaLabel ?? button.querySelector("[role=img]")?.ariaLabel ?? button.textContent.trim();
    return button.contains(document.elementFromPoint(x, y)) ? [{ name, x, y }] : [];
  });
}

/** The finger lifts on time, whether or not the page has yet heard it land. */
export async function touch(browser: CDPSession, { x, y }: { x: number; y: number }, restMs: number): Promise<void> {
  const landed = browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  if (restMs > 0) await sleep(restMs);
  await Promise.all([landed, browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })]);
}

/** Touches buttons of these names in turn, with the CPU slowed, until so many taps have shown or the game is over. */
export async function timeTaps(page: Page, names: RegExp[], count: number, restMs: number): Promise<TapTimes[]> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const stopwatch = await page.evaluateHandle(makeStopwatch, { ring: TOUCHED, ignoredAfterMs: IGNORED_AFTER_MS });
  const random = randomFrom(seedFromNumber(1));
  const times: TapTimes[] = [];
  const until = Date.now() + MOST_MS_A_GAME;
  for (let turn = 0; times.length < count && Date.now() < until; turn += 1) {
    await sleep(PAUSE_MS - SETTLE_MS);
    if (await page.getByRole("region", { name: "Result" }).isVisible()) break;
    const buttons = (await page.evaluate(openButtons)).filter(({ name }) => names[turn % names.length]?.test(name));
    const button = buttons[random.int(0, Math.max(0, buttons.length - 1))];
    if (!button) continue;
    const [tap] = await Promise.all([
      stopwatch.evaluate((watch) => watch.nextTap()),
      sleep(SETTLE_MS).then(() => touch(browser, button, restMs)),
    ]);
    if (tap) times.push(tap);
  }
  return times;
}
