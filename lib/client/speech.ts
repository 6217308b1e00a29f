import { chooseVoice } from "./choose-voice";

interface Line {
  text: string;
  onEnd: (() => void) | undefined;
}

/** Speech that has fallen this many lines behind the game drops the oldest. */
const MOST_WAITING = 6;
const RATE = 0.95;
const CUT_OFF: SpeechSynthesisErrorCode[] = ["canceled", "interrupted"];
/** Some voices never report the end of a line, so it is given this long and no longer. */
const longestMs = (text: string): number => 2000 + text.length * 120;

let holders = 0;
let chosen: SpeechSynthesisVoice | undefined;
let waiting: Line[] = [];
/** The utterance is kept, since a browser may collect it, and its events, in the middle of a line. */
let current: { line: Line; utterance: SpeechSynthesisUtterance; timer: ReturnType<typeof setTimeout> } | undefined;
/** The last line failed, as it does on browsers that are silent until the first tap. */
let refused = false;
let lastText = "";
const listeners = new Set<() => void>();

const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

function changed(): void {
  for (const listener of listeners) listener();
}

/** Every prompt asks at each render, and a device may list hundreds, so a voice is kept until the list changes. */
function localVoice(): SpeechSynthesisVoice | undefined {
  return holders === 0 ? undefined : (chosen ??= chooseVoice(synthesis()?.getVoices() ?? []));
}

function voicesChanged(): void {
  chosen = undefined;
  changed();
}

function finish(line: Line, cutOff: boolean): void {
  if (current?.line !== line) return;
  clearTimeout(current.timer);
  current = undefined;
  if (cutOff) synthesis()?.cancel();
  line.onEnd?.();
  sayNext();
}

function sayNext(): void {
  const line = current ? undefined : waiting.shift();
  if (!line) return;
  const voice = localVoice();
  if (!voice) {
    line.onEnd?.();
    return sayNext();
  }
  const utterance = Object.assign(new SpeechSynthesisUtterance(line.text), { voice, lang: voice.lang, rate: RATE });
  let started = false;
  const setRefused = (value: boolean): void => {
    if (current?.line !== line || refused === value) return;
    refused = value;
    changed();
  };
  utterance.onstart = (): void => {
    started = true;
    setRefused(false);
  };
  utterance.onend = (): void => finish(line, false);
  const giveUp = (): void => {
    setRefused(!started);
    finish(line, true);
  };
  // A line that another tab or a screen reader has cut off was not refused.
  utterance.onerror = ({ error }): void => (CUT_OFF.includes(error) ? finish(line, false) : giveUp());
  current = { line, utterance, timer: setTimeout(giveUp, longestMs(line.text)) };
  synthesis()?.speak(utterance);
}

/**
 * Says a line after those that are waiting, and answers a function that takes it back. `onEnd` is called once it has
 * been said, has been hushed or cannot be said, and never after it is taken back.
 */
export function speak(text: string, onEnd?: () => void): () => void {
  const line: Line = { text, onEnd };
  // A prompt and an announcement are often the same words.
  if (!onEnd && (waiting.at(-1) ?? current?.line)?.text === text) return () => undefined;
  if (!onEnd) lastText = text;
  waiting.push(line);
  if (waiting.length > MOST_WAITING) waiting.shift()?.onEnd?.();
  sayNext();
  return () => {
    line.onEnd = undefined;
    waiting = waiting.filter((each) => each !== line);
    finish(line, true);
  };
}

/** Stops what is being said, and drops what is waiting. */
export function hush(): void {
  const dropped = waiting;
  waiting = [];
  if (current) finish(current.line, true);
  for (const line of dropped) line.onEnd?.();
}

/**
 * Counts aloud, at once: `onStep` is called as each line begins, and last with `lines.length`. A step lasts until its
 * line has been said, and at least `stepMs`, so it keeps time with no voice too. Answers a function that stops it.
 */
export function speakSteps(lines: readonly string[], onStep: (index: number) => void, stepMs = 600): () => void {
  let stopped = false;
  let takeBack: (() => void) | undefined;
  function step(index: number): void {
    if (stopped) return;
    onStep(index);
    const text = lines[index];
    if (text === undefined || stopped) return;
    let awaited = 2;
    const arrive = (): void => void (--awaited === 0 && step(index + 1));
    setTimeout(arrive, stepMs);
    takeBack = speak(text, arrive);
  }
  hush();
  step(0);
  return () => {
    stopped = true;
    takeBack?.();
  };
}

/** Nothing is said unless something holds this, which `AccessProvider` does for a child with speech on. */
export function holdSpeech(): () => void {
  holders++;
  // Voices arrive some time after they are first asked for. Older Safari has the handler but no addEventListener.
  const device = synthesis();
  if (device) device.onvoiceschanged = voicesChanged;
  // A browser would carry on with the line over the next page.
  window.addEventListener("pagehide", hush);
  changed();
  return () => {
    if (--holders === 0) hush();
    changed();
  };
}

/** "refused" is a voice that is there, but has not been let speak. */
export function voiceState(): "none" | "refused" | "ready" {
  if (!localVoice()) return "none";
  return refused ? "refused" : "ready";
}

/** The last thing that was said, counting aside. */
export function lastSaid(): string {
  return lastText;
}

export function isSpeaking(): boolean {
  return current !== undefined;
}

export function watchVoice(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
