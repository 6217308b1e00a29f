import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright";
import { TOUCHED } from "@/lib/client/quick-taps";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";

export const SLOWDOWN = 4;

/** A tap that changes nothing for this long is one that the rules ignore, such as Check with no answer. */
const IGNORED_AFTER_MS = 1500;
/** Between taps, as a quick child's. */
const PAUSE_MS = 250;
const MOST_MS_A_GAME = 60_000;

/** From the finger's lifting, in milliseconds. */
export interface TapTimes {
  /** Until anything shows, which may be only the ring round the button. */
  shown: number;
  /** Until the game itself has changed. */
  answered: number;
}

/**
 * Runs in the page. From the finger's lifting, by the event's own time, to the end of the first frame that is painted
 * after the game's part of the page has changed. A clock's ticking is no change, and nor is the attribute `except`.
 */
function timeNextTap([ignoredAfterMs, except]: readonly [number, string]): { ms: Promise<number | null> } {
  const ms = new Promise<number | null>((resolve) => {
    window.addEventListener(
      "pointerdown",
      async ({ timeStamp: landedAt }) => {
        const frame = { painting: false };
        let liftedAt = landedAt;
        window.addEventListener("pointerup", ({ timeStamp }) => (liftedAt = timeStamp), { once: true, capture: true });
        // A new observer is first called just before a paint, even that of a frame which has already begun.
        const beforePaint = new ResizeObserver(() => {
          beforePaint.disconnect();
          frame.painting = true;
          const afterPaint = new MessageChannel();
          afterPaint.port1.addEventListener("message", () => resolve(performance.now() - liftedAt));
          afterPaint.port1.start();
          afterPaint.port2.postMessage(null);
        });
        const changes = new MutationObserver((records) => {
          const parts = records
            .filter(({ attributeName }) => attributeName !== except)
            .map(({ target }) => (target instanceof Element ? target : target.parentElement));
          if (!parts.some((part) => part?.closest("main") && !part.closest("[role=timer], .sr-only"))) return;
          changes.disconnect();
          beforePaint.observe(document.querySelector("main") ?? document.body);
        });
        changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
        // After a tap Chromium puts frames before messages, so the next frame may be the first thing to run.
        while (!frame.painting && performance.now() - liftedAt < ignoredAfterMs) {
          await new Promise(requestAnimationFrame);
        }
        changes.disconnect();
        resolve(frame.painting ? performance.now() - liftedAt : null);
      },
      { once: true, capture: true },
    );
  });
  return { ms };
}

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
async function touch(browser: CDPSession, { x, y }: { x: number; y: number }, restMs: number): Promise<void> {
  const landed = browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  if (restMs > 0) await sleep(restMs);
  await Promise.all([landed, browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })]);
}

/** Touches buttons of these names in turn, with the CPU slowed, until so many taps have shown or the game is over. */
export async function timeTaps(page: Page, names: RegExp[], count: number, restMs: number): Promise<TapTimes[]> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const random = randomFrom(seedFromNumber(1));
  const times: TapTimes[] = [];
  const until = Date.now() + MOST_MS_A_GAME;
  for (let turn = 0; times.length < count && Date.now() < until; turn += 1) {
    await page.waitForTimeout(PAUSE_MS);
    if (await page.getByRole("region", { name: "Result" }).isVisible()) break;
    const buttons = (await page.evaluate(openButtons)).filter(({ name }) => names[turn % names.length]?.test(name));
    const button = buttons[random.int(0, Math.max(0, buttons.length - 1))];
    if (!button) continue;
    const timings = [
      await page.evaluateHandle(timeNextTap, [IGNORED_AFTER_MS, ""] as const),
      await page.evaluateHandle(timeNextTap, [IGNORED_AFTER_MS, TOUCHED] as const),
    ];
    await touch(browser, button, restMs);
    const [shown, answered] = await Promise.all(timings.map((timing) => timing.evaluate((tap) => tap.ms)));
    if (shown && answered) times.push({ shown, answered });
  }
  return times;
}
