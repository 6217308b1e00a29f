import { onSecondFrame } from "./after-paint";

/** A finger that has moved further was scrolling, or has slid off. */
const MOST_SLIDE_PX = 10;
const SECOND_TAP_MS = 500;
/** A touch this soon after something scrolled was to stop its glide. */
const GLIDE_MS = 100;
/** The style sheet rings a button that has this attribute. */
export const TOUCHED = "data-touched";

/** A finger on a button. */
interface Contact {
  button: Element;
  x: number;
  y: number;
  /** Its ring is still to be drawn. */
  unseen: boolean;
  /** The finger has lifted, and this waits for the ring. */
  press?: () => void;
}

/**
 * Rings a button in `area` as a finger lands on it, and presses it as the finger lifts. Left alone, a browser first acts
 * out a mouse that arrives, goes down, takes the focus and comes up, and on a slow tablet that is a third of the wait.
 * Any touch but a plain tap of one finger is left to it. Answers a function that stops this.
 */
export function quickTaps(area: HTMLElement): () => void {
  let contact: Contact | undefined;
  let last: { button: Element; at: number } | undefined;
  let scrolledAt = -Infinity;

  /** Takes the ring away, and makes the press if one is owed. */
  function settle(): void {
    const ended = contact;
    contact = undefined;
    ended?.button.removeAttribute(TOUCHED);
    ended?.press?.();
  }

  function scrolled({ timeStamp }: Event): void {
    scrolledAt = timeStamp;
    settle();
  }

  function land({ touches: [touch, another], target, timeStamp }: TouchEvent): void {
    const button = target instanceof Element && target.closest("button[type=button]:enabled:not(dialog *)");
    if (!button || !touch || another || timeStamp - scrolledAt <= GLIDE_MS) return;
    const landed = { button, x: touch.screenX, y: touch.screenY, unseen: button.ariaDisabled !== "true" };
    contact = landed;
    if (!landed.unseen) return;
    button.setAttribute(TOUCHED, "");
    requestAnimationFrame(() => (landed.unseen = false));
    onSecondFrame(() => {
      landed.unseen = false;
      if (contact === landed && contact.press) settle();
    });
  }

  function slide({ changedTouches: [touch] }: TouchEvent): void {
    if (contact && touch && Math.hypot(touch.screenX - contact.x, touch.screenY - contact.y) > MOST_SLIDE_PX) settle();
  }

  function lift(event: TouchEvent): void {
    slide(event);
    if (!contact || !event.cancelable) return settle();
    const [{ button, unseen }, { timeStamp }] = [contact, event];
    event.preventDefault();
    const detail = last?.button === button && timeStamp - last.at < SECOND_TAP_MS ? 2 : 1;
    last = { button, at: timeStamp };
    contact.press = () => button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail }));
    // A busy tablet hears the landing and the lifting together. The ring is quick to draw, so it goes first.
    if (!unseen) settle();
  }

  const listening = new AbortController();
  const { signal } = listening;
  // A buzzer acts as a pointer goes down, and must find the tap before it already made.
  area.addEventListener("pointerdown", settle, { signal, capture: true });
  area.addEventListener("touchstart", land, { signal, passive: true });
  area.addEventListener("touchmove", slide, { signal, passive: true });
  area.addEventListener("touchend", lift, { signal });
  area.addEventListener("touchcancel", settle, { signal, passive: true });
  area.ownerDocument.addEventListener("scroll", scrolled, { signal, capture: true, passive: true });
  return () => listening.abort();
}
