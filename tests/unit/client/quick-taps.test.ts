import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { quickTaps, TOUCHED } from "@/lib/client/quick-taps";

class Button extends EventTarget {
  attributes = new Set<string>();
  ariaDisabled: string | null = null;
  closest = () => this;
  ownerDocument = new EventTarget();
  setAttribute = (name: string) => this.attributes.add(name);
  removeAttribute = (name: string) => this.attributes.delete(name);
}
class Click extends Event {
  detail: number;
  constructor(type: string, { detail }: { detail: number }) {
    super(type);
    this.detail = detail;
  }
}
let nextFrame: (() => void)[] = [];
const drawFrame = () => nextFrame.splice(0).forEach((callback) => callback());

vi.useFakeTimers();
vi.stubGlobal("Element", Button);
vi.stubGlobal("MouseEvent", Click);
vi.stubGlobal("requestAnimationFrame", (callback: () => void) => nextFrame.push(callback));
beforeEach(() => void (nextFrame = []));
afterAll(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const at = (value: number, event: Event) => Object.defineProperty(event, "timeStamp", { value });

function screen() {
  const button = new Button();
  const clicks: number[] = [];
  button.addEventListener("click", (event) => clicks.push((event as Click).detail));
  quickTaps(button as unknown as HTMLElement);
  const scroll = () => button.ownerDocument.dispatchEvent(at(0, new Event("scroll")));
  function land({ fingers = 1, msSinceScroll = 5000 } = {}) {
    button.dispatchEvent(new Event("pointerdown"));
    const touches = Array.from({ length: fingers }, () => ({ screenX: 50, screenY: 50 }));
    button.dispatchEvent(Object.assign(at(msSinceScroll, new Event("touchstart")), { touches }));
  }
  /** Answers whether the browser is left to make a click of its own. */
  function lift({ slide = 0, scrolling = false } = {}) {
    const changedTouches = [{ screenX: 50, screenY: 50 + slide }];
    return button.dispatchEvent(Object.assign(new Event("touchend", { cancelable: !scrolling }), { changedTouches }));
  }
  function touch(how = {}) {
    scroll();
    land(how);
    drawFrame();
    return lift(how);
  }
  return { button, clicks, scroll, land, lift, touch, ringed: () => button.attributes.has(TOUCHED) };
}

test("a tap presses its button once, and a second tap says that it is one", () => {
  const { clicks, touch } = screen();
  expect([touch({ slide: 4 }), touch()]).toEqual([false, false]);
  expect(clicks).toEqual([1, 2]);
  drawFrame();
  vi.runAllTimers();
  expect(clicks).toEqual([1, 2]);
});

test.each([{ slide: 30 }, { fingers: 2 }, { scrolling: true }, { msSinceScroll: 16 }])(
  "a touch with %o is left to the browser",
  (how) => {
    const { clicks, touch, ringed } = screen();
    expect([touch(how), clicks, ringed()]).toEqual([true, [], false]);
  },
);

test("a button is ringed, and not pressed, for as long as a finger rests on it", () => {
  const { clicks, land, lift, ringed } = screen();
  land();
  drawFrame();
  drawFrame();
  vi.runAllTimers();
  expect([ringed(), clicks]).toEqual([true, []]);
  lift();
  expect([ringed(), clicks]).toEqual([false, [1]]);
});

test("a finger that lifts before its ring is drawn presses the button in the frame after the ring's", () => {
  const { clicks, land, lift, ringed } = screen();
  land();
  expect(lift()).toBe(false);
  drawFrame();
  expect([ringed(), clicks]).toEqual([true, []]);
  drawFrame();
  vi.runAllTimers();
  expect([ringed(), clicks]).toEqual([false, [1]]);
});

test("with no frame at all, a tap is pressed in the end, whenever the finger lifts", () => {
  const { clicks, land, lift } = screen();
  land();
  lift();
  vi.runAllTimers();
  land();
  vi.runAllTimers();
  lift();
  expect(clicks).toEqual([1, 2]);
});

test("a press that is waiting is made as the next pointer goes down, which is when a buzzer acts", () => {
  const { button, clicks, land, lift } = screen();
  land();
  lift();
  button.dispatchEvent(new Event("pointerdown"));
  expect(clicks).toEqual([1]);
  land();
  drawFrame();
  drawFrame();
  expect(clicks).toEqual([1]);
});

test("a scroll, a slide or a cancelled touch takes the ring away and presses nothing", () => {
  const { button, clicks, scroll, land, lift, ringed } = screen();
  const changedTouches = [{ screenX: 50, screenY: 80 }];
  const slide = () => button.dispatchEvent(Object.assign(new Event("touchmove"), { changedTouches }));
  for (const interrupt of [scroll, slide, () => button.dispatchEvent(new Event("touchcancel"))]) {
    land();
    interrupt();
    expect([ringed(), lift(), clicks]).toEqual([false, true, []]);
  }
});

test("a button that is resting gets no ring, and its press does not wait", () => {
  const { button, clicks, land, lift, ringed } = screen();
  button.ariaDisabled = "true";
  land();
  expect(ringed()).toBe(false);
  lift();
  expect(clicks).toEqual([1]);
});
