import type { Page } from "playwright";
import { randomFrom, seedFromNumber } from "@/lib/maths/random";

export const SLOWDOWN = 4;

/** A tap that changes nothing for this long is one that the rules ignore, such as Check with no answer. */
const IGNORED_AFTER_MS = 1500;
/** Between taps, as a quick child's. */
const PAUSE_MS = 250;
const MOST_MS_A_GAME = 60_000;

/**
 * Runs in the page. From the finger's lifting, by the event's own time, to the end of the first frame that is painted
 * after the game's part of the page has changed. A clock's ticking is no change.
 */
function timeNextTap(ignoredAfterMs: number): { ms: Promise<number | null> } {
  const ms = new Promise<number | null>((resolve) => {
    window.addEventListener(
      "pointerup",
      ({ timeStamp }) => {
        const changes = new MutationObserver((records) => {
          const parts = records.map(({ target }) => (target instanceof Element ? target : target.parentElement));
          if (!parts.some((part) => part?.closest("main") && !part.closest("[role=timer], .sr-only"))) return;
          changes.disconnect();
          clearTimeout(ignored);
          requestAnimationFrame(() => {
            // After a tap Chromium puts frames before messages, so the next frame may be the first thing to run.
            requestAnimationFrame(() => resolve(performance.now() - timeStamp));
            const afterPaint = new MessageChannel();
            afterPaint.port1.addEventListener("message", () => resolve(performance.now() - timeStamp));
            afterPaint.port1.start();
            afterPaint.port2.postMessage(null);
          });
        });
        changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
        const ignored = setTimeout(() => resolve(null), ignoredAfterMs);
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

/** Touches buttons of these names in turn, with the CPU slowed, until so many taps have shown or the game is over. */
export async function timeTaps(page: Page, names: RegExp[], count: number): Promise<number[]> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const random = randomFrom(seedFromNumber(1));
  const times: number[] = [];
  const until = Date.now() + MOST_MS_A_GAME;
  for (let turn = 0; times.length < count && Date.now() < until; turn += 1) {
    await page.waitForTimeout(PAUSE_MS);
    if (await page.getByRole("region", { name: "Result" }).isVisible()) break;
    const buttons = (await page.evaluate(openButtons)).filter(({ name }) => names[turn % names.length]?.test(name));
    const button = buttons[random.int(0, Math.max(0, buttons.length - 1))];
    if (!button) continue;
    const timing = await page.evaluateHandle(timeNextTap, IGNORED_AFTER_MS);
    await page.touchscreen.tap(button.x, button.y);
    const ms = await timing.evaluate((tap) => tap.ms);
    if (ms !== null) times.push(ms);
  }
  return times;
}
