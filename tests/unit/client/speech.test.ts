import { afterEach, beforeEach, expect, test, vi } from "vitest";

const LOCAL = { name: "local", lang: "en_GB", localService: true, default: false };
const REMOTE = { name: "remote", lang: "en-GB", localService: false, default: true };
const FRENCH = { name: "French", lang: "fr-FR", localService: true, default: false };

class Utterance {
  voice?: { name: string };
  onstart?: () => void;
  onend?: () => void;
  onerror?: (event: { error: string }) => void;
  constructor(readonly text: string) {}
}

/** A device whose lines last until the test ends them. */
async function deviceWith(voices: object[], { held = true } = {}) {
  const spoken: Utterance[] = [];
  const synthesis = {
    getVoices: () => voices,
    speak: (utterance: Utterance) => spoken.push(utterance),
    cancel: vi.fn(() => spoken.at(-1)?.onerror?.({ error: "interrupted" })),
    onvoiceschanged: () => {},
  };
  vi.stubGlobal("speechSynthesis", synthesis);
  const speech = await import("@/lib/client/speech");
  const release = held ? speech.holdSpeech() : () => {};
  const end = () => spoken.at(-1)!.onend!();
  return { ...speech, synthesis, spoken, release, end, said: () => spoken.map(({ text }) => text) };
}

beforeEach(() => {
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("SpeechSynthesisUtterance", Utterance);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("only a local English voice is used, from when it arrives", async () => {
  const voices: object[] = [REMOTE, FRENCH];
  const device = await deviceWith(voices);
  const states: string[] = [];
  device.watchVoice(() => states.push(device.voiceState()));
  device.speak("Hello, Amara.");
  expect([device.voiceState(), device.said()]).toEqual(["none", []]);
  voices.push(LOCAL);
  device.synthesis.onvoiceschanged();
  device.speak("Tap a game.");
  expect(states).toEqual(["ready"]);
  expect(device.spoken).toMatchObject([{ text: "Tap a game.", voice: LOCAL }]);
});

test.each([
  [
    "Safari, where every voice is the default",
    "Daniel",
    [
      { name: "Bad News", lang: "en-US", voiceURI: "com.apple.speech.synthesis.voice.BadNews", default: true },
      { name: "Grandma", lang: "en-GB", voiceURI: "com.apple.eloquence.en-GB.Grandma", default: true },
      { name: "Karen", lang: "en-AU", voiceURI: "com.apple.voice.compact.en-AU.Karen", default: true },
      { name: "Daniel", lang: "en-GB", voiceURI: "com.apple.voice.compact.en-GB.Daniel", default: true },
    ],
  ],
  [
    "a device with one default",
    "Zira",
    [
      { name: "Hazel", lang: "en-GB" },
      { name: "Zira", lang: "en-US", default: true },
    ],
  ],
  [
    "Firefox on Android",
    "English",
    [
      { name: "French", lang: "fra-FRA-f000" },
      { name: "English", lang: "eng-US-f000" },
    ],
  ],
  ["a device with only a robotic voice", "Robot", [{ name: "Robot", lang: "en", voiceURI: "eSpeak English" }]],
])("on %s, the voice is %s", async (_device, name, voices) => {
  const device = await deviceWith(voices.map((voice) => ({ localService: true, ...voice })));
  device.speak("Tap a game.");
  expect(device.spoken[0]?.voice?.name).toBe(name);
});

test("a voice that is taken off the device is not used again", async () => {
  const voices = [LOCAL, REMOTE];
  const device = await deviceWith(voices);
  expect(device.voiceState()).toBe("ready");
  voices.shift();
  device.synthesis.onvoiceschanged();
  expect(device.voiceState()).toBe("none");
});

test("a line that something else cuts off is no refusal, and what cut it off is let speak", async () => {
  const device = await deviceWith([LOCAL]);
  device.speak("one");
  device.spoken[0]!.onerror!({ error: "canceled" });
  expect([device.voiceState(), device.isSpeaking()]).toEqual(["ready", false]);
  expect(device.synthesis.cancel).not.toHaveBeenCalled();
});

test("nothing is said while speech is off, and turning it off stops the line", async () => {
  const device = await deviceWith([LOCAL], { held: false });
  device.speak("one");
  const release = device.holdSpeech();
  device.speak("two");
  device.speak("three");
  release();
  expect(device.said()).toEqual(["two"]);
  expect(device.synthesis.cancel).toHaveBeenCalledOnce();
});

test("lines are said in order and once, but for those taken back", async () => {
  const device = await deviceWith([LOCAL]);
  const [first, , , third] = ["one", "two", "two", "three", "four"].map((text) => device.speak(text));
  third!();
  first!();
  device.end();
  expect(device.said()).toEqual(["one", "two", "four"]);
  expect(device.voiceState()).toBe("ready");
});

test("a line that never ends does not hold up the next", async () => {
  const device = await deviceWith([LOCAL]);
  device.speak("one");
  device.spoken[0]!.onstart!();
  device.speak("two");
  vi.advanceTimersByTime(3000);
  expect([device.said(), device.voiceState()]).toEqual([["one", "two"], "ready"]);
});

test("a browser that will not speak is noticed, and so is its starting to", async () => {
  const device = await deviceWith([LOCAL]);
  device.speak("one");
  device.spoken[0]!.onerror!({ error: "not-allowed" });
  expect(device.voiceState()).toBe("refused");
  device.speak("one");
  device.spoken[1]!.onstart!();
  expect(device.voiceState()).toBe("ready");
});

test("counting waits for the voice, and can be stopped", async () => {
  const device = await deviceWith([LOCAL]);
  const steps: number[] = [];
  const stop = device.speakSteps(["1", "2", "3"], (index) => steps.push(index));
  vi.advanceTimersByTime(1500);
  expect(steps).toEqual([0]);
  device.end();
  stop();
  vi.runAllTimers();
  expect([steps, device.said()]).toEqual([
    [0, 1],
    ["1", "2"],
  ]);
});

test("counting keeps time on a device with no speech at all", async () => {
  const speech = await import("@/lib/client/speech");
  speech.holdSpeech();
  const start = Date.now();
  const times: number[] = [];
  speech.speakSteps(["1", "2"], () => times.push(Date.now() - start), 500);
  vi.runAllTimers();
  expect(times).toEqual([0, 500, 1000]);
});
