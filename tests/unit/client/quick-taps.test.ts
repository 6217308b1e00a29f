import { afterAll, expect, test, vi } from "vitest";
import { quickTaps } from "@/lib/client/quick-taps";

class Button extends EventTarget {
  closest = () => this;
  ownerDocument = new EventTarget();
}
class Click extends Event {
  detail: number;
  constructor(type: string, { detail }: { detail: number }) {
    super(type);
    this.detail = detail;
  }
}
vi.stubGlobal("Element", Button);
vi.stubGlobal("MouseEvent", Click);
afterAll(() => vi.unstubAllGlobals());

const at = (value: number, event: Event) => Object.defineProperty(event, "timeStamp", { value });

function screen() {
  const button = new Button();
  const clicks: number[] = [];
  button.addEventListener("click", (event) => clicks.push((event as Click).detail));
  quickTaps(button as unknown as HTMLElement);
  /** Answers whether the browser is left to make a click of its own. */
  function touch({ slide = 0, fingers = 1, scrolling = false, msSinceScroll = 5000 } = {}) {
    button.ownerDocument.dispatchEvent(at(0, new Event("scroll")));
    const touches = Array.from({ length: fingers }, () => ({ screenX: 50, screenY: 50 }));
    button.dispatchEvent(Object.assign(at(msSinceScroll, new Event("touchstart")), { touches }));
    const changedTouches = [{ screenX: 50, screenY: 50 + slide }];
    return button.dispatchEvent(Object.assign(new Event("touchend", { cancelable: !scrolling }), { changedTouches }));
  }
  return { clicks, touch };
}

test("a tap presses its button once, and a second tap says that it is one", () => {
  const { clicks, touch } = screen();
  expect([touch({ slide: 4 }), touch()]).toEqual([false, false]);
  expect(clicks).toEqual([1, 2]);
});

test.each([{ slide: 30 }, { fingers: 2 }, { scrolling: true }, { msSinceScroll: 16 }])(
  "a touch with %o is left to the browser",
  (how) => {
    const { clicks, touch } = screen();
    expect([touch(how), clicks]).toEqual([true, []]);
  },
);
