import { remember, remembered } from "./remembered";

const KEY = "numberyard:shortcuts";

const listeners = new Set<() => void>();
let chosen: boolean | null = null;

/** WCAG 2.1.4: someone who dictates, or hits keys by accident, can switch off every key that writes a character. */
export function shortcutsAreOn(): boolean {
  return chosen ?? remembered(KEY) !== "off";
}

export function switchShortcuts(on: boolean): void {
  chosen = on;
  for (const listener of listeners) listener();
  remember(KEY, on ? "on" : "off");
}

export function onShortcutsSwitched(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Whether a game must ignore this key: a letter, digit or sign, while those are switched off.
 * @public
 */
export function isSwitchedOff({ key }: { key: string }): boolean {
  return /^\S$/.test(key) && !shortcutsAreOn();
}

/** Whether a key is a game's to take, and not the browser's, a dialog's or a field's. */
export function isForGame(event: KeyboardEvent): boolean {
  // Windows reports AltGr, with which some keyboards write signs, as both. VoiceOver's commands use both too.
  const isAltGr = event.ctrlKey && event.altKey && /^[^\p{L}\s]$/u.test(event.key);
  const isCommand = event.metaKey || ((event.ctrlKey || event.altKey) && !isAltGr);
  if (isCommand || event.isComposing || isSwitchedOff(event)) return false;
  return !(event.target instanceof Element && event.target.closest("dialog, [role$=dialog], input, select"));
}
