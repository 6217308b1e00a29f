import { afterEach, beforeEach, expect, test, vi } from "vitest";

const BEEP = [{ hertz: 440, seconds: 0.1 }];
const param = { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} };

/** A device that, like Safari, lets sound start only from inside a gesture. */
async function device() {
  const page = new EventTarget();
  const started = vi.fn();
  const waiting: (() => void)[] = [];
  const contexts: Context[] = [];
  let inGesture = false;
  class Context {
    state = "suspended";
    currentTime = 0;
    constructor() {
      contexts.push(this);
    }
    resume() {
      const resumed = new Promise<void>((resolve) => waiting.push(resolve));
      if (!inGesture) return resumed;
      this.state = "running";
      for (const resolve of waiting.splice(0)) resolve();
      return resumed;
    }
  }
  class Node {
    gain = param;
    connect = (next: unknown) => next;
    start = started;
    stop() {}
  }
  vi.stubGlobal("AudioContext", Context);
  vi.stubGlobal("OscillatorNode", Node);
  vi.stubGlobal("GainNode", Node);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("requestAnimationFrame", (draw: () => void) => setTimeout(draw, 16));
  function tap() {
    inGesture = true;
    page.dispatchEvent(new Event("click"));
    inGesture = false;
  }
  return { ...(await import("@/lib/client/sound")), started, contexts, tap };
}

beforeEach(() => {
  vi.resetModules();
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a tap's sound is made after its frame, and not in the tap", async () => {
  const { setMuted, playTones, tap, started } = await device();
  setMuted(false);
  tap();
  playTones(BEEP);
  expect(started).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(40);
  expect(started).toHaveBeenCalledOnce();
});

test.each(["suspended", "interrupted"])("sounds missed while %s are not saved up for the next tap", async (state) => {
  const { setMuted, playTones, tap, started, contexts } = await device();
  setMuted(false);
  contexts[0]!.state = state;
  playTones([...BEEP, ...BEEP]);
  await vi.advanceTimersByTimeAsync(2000);
  tap();
  playTones(BEEP);
  await vi.advanceTimersByTimeAsync(40);
  expect(started).toHaveBeenCalledOnce();
});

test("with sound off the device is not opened, and switching off stops a sound that is on its way", async () => {
  const { setMuted, playTones, tap, started, contexts } = await device();
  setMuted(true);
  playTones(BEEP);
  expect(contexts).toEqual([]);
  setMuted(false);
  tap();
  playTones(BEEP);
  setMuted(true);
  await vi.advanceTimersByTimeAsync(40);
  expect(started).not.toHaveBeenCalled();
});
