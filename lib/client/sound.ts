import { afterPaint } from "./after-paint";

/** One synthesised note. Times are in seconds. */
export interface Tone {
  hertz: number;
  seconds: number;
  after?: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
  slideToHertz?: number;
}

/** A sound that has waited this long, for leave to play or in a hidden tab, is about something else. */
const STALE_MS = 500;

let muted = true;
let audio: AudioContext | undefined;

/** Safari starts sound only from inside a tap or a key press, and stops it again when the tablet sleeps. */
function wake(): void {
  if (!muted && audio?.state !== "running") void audio?.resume().catch(() => undefined);
}

export function setMuted(value: boolean): void {
  muted = value;
  if (muted || audio || typeof AudioContext === "undefined") return;
  // Opening the device is slow, so it is not left to the first tap.
  audio = new AudioContext();
  for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake, { capture: true });
}

function sound(context: AudioContext, tone: Tone): void {
  const start = context.currentTime + (tone.after ?? 0);
  const end = start + tone.seconds;
  const oscillator = new OscillatorNode(context, { type: tone.wave ?? "sine", frequency: tone.hertz });
  if (tone.slideToHertz) {
    oscillator.frequency.setValueAtTime(tone.hertz, start);
    oscillator.frequency.exponentialRampToValueAtTime(tone.slideToHertz, end);
  }
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.volume ?? 0.2, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Plays the tones once the screen has shown what they are about, unless sound is off or the browser has none to give. */
export function playTones(tones: readonly Tone[]): void {
  const context = audio;
  if (muted || !context || tones.length === 0) return;
  const staleAt = performance.now() + STALE_MS;
  const play = (): void => {
    if (!muted && performance.now() < staleAt) for (const tone of tones) sound(context, tone);
  };
  // A context that is not running saves up what it is given, and plays it all at once when it starts.
  const whenRunning = (): void =>
    context.state === "running" ? play() : void context.resume().then(play, () => undefined);
  void afterPaint().then(whenRunning);
}
