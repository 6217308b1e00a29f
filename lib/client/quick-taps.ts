/** A finger that has moved further was scrolling, or has slid off. */
const MOST_SLIDE_PX = 10;
const SECOND_TAP_MS = 500;
/** A touch this soon after something scrolled was to stop its glide. */
const GLIDE_MS = 100;

/**
 * Presses a button in `area` as the finger lifts. Left alone, a browser first acts out a mouse that arrives, goes down,
 * takes the focus and comes up, and on a slow tablet that is a third of the wait. Any touch but a plain tap of one
 * finger is left to it. Answers a function that stops this.
 */
export function quickTaps(area: HTMLElement): () => void {
  let down: { x: number; y: number } | undefined;
  let last: { button: Element; at: number } | undefined;
  let scrolledAt = -Infinity;

  function scrolled({ timeStamp }: Event): void {
    scrolledAt = timeStamp;
    down = undefined;
  }

  function press({ touches: [touch, another], timeStamp }: TouchEvent): void {
    down = touch && !another && timeStamp - scrolledAt > GLIDE_MS ? { x: touch.screenX, y: touch.screenY } : undefined;
  }

  function lift(event: TouchEvent): void {
    const [start, end, { target, timeStamp }] = [down, event.changedTouches[0], event];
    down = undefined;
    const button = target instanceof Element && target.closest("button[type=button]:enabled:not(dialog *)");
    if (!button || !start || !end || !event.cancelable) return;
    if (Math.hypot(end.screenX - start.x, end.screenY - start.y) > MOST_SLIDE_PX) return;
    event.preventDefault();
    const detail = last?.button === button && timeStamp - last.at < SECOND_TAP_MS ? 2 : 1;
    last = { button, at: timeStamp };
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail }));
  }

  const listening = new AbortController();
  const { signal } = listening;
  area.addEventListener("touchstart", press, { signal, passive: true });
  area.addEventListener("touchend", lift, { signal });
  area.ownerDocument.addEventListener("scroll", scrolled, { signal, capture: true, passive: true });
  return () => listening.abort();
}
