import { expect, type Page } from "playwright/test";

interface Said {
  text: string;
  voice: string | undefined;
}

/** Call before the first page: the browser then has no speech at all. */
export async function withoutSpeech(page: Page) {
  await page.addInitScript(() => {
    for (const name of ["speechSynthesis", "SpeechSynthesisUtterance"]) {
      Object.defineProperty(window, name, { value: undefined });
    }
  });
}

/**
 * Call before the first page. The device's default voice is a remote one, and its local voice arrives only after the
 * voices have been asked for. With `needsTap` it refuses to speak on a page until that page has been tapped.
 */
export async function withFakeVoice(page: Page, { needsTap = false } = {}) {
  const said: Said[] = [];
  await page.exposeFunction("noteSaid", (line: Said) => void said.push(line));
  await page.addInitScript((needsTap) => {
    const { noteSaid } = window as unknown as { noteSaid: (line: Said) => void };
    const voices = [{ name: "remote", lang: "en-GB", localService: false, default: true }];
    let allowed = !needsTap;
    let arriving: unknown;
    window.addEventListener("click", () => (allowed = true), true);
    class Utterance {
      voice?: { name: string };
      onstart?: () => void;
      onend?: () => void;
      onerror?: (event: { error: string }) => void;
      constructor(readonly text: string) {}
    }
    const synthesis = {
      onvoiceschanged: () => {},
      getVoices() {
        arriving ??= setTimeout(() => {
          voices.push({ name: "local", lang: "en-US", localService: true, default: false });
          synthesis.onvoiceschanged();
        }, 50);
        return voices;
      },
      speak(utterance: Utterance) {
        if (!allowed) return void setTimeout(() => utterance.onerror?.({ error: "not-allowed" }));
        noteSaid({ text: utterance.text, voice: utterance.voice?.name });
        setTimeout(() => {
          utterance.onstart?.();
          utterance.onend?.();
        }, 20);
      },
      cancel() {},
    };
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    Object.defineProperty(window, "SpeechSynthesisUtterance", { value: Utterance });
  }, needsTap);

  let from = 0;
  /** Waits for these words. Each call looks only after what the last one found, so calls in turn prove an order. */
  async function hear(words: string) {
    const rest = () => said.slice(from).map(({ text }) => text);
    await expect.poll(rest).toContainEqual(expect.stringContaining(words));
    from += rest().findIndex((text) => text.includes(words)) + 1;
  }
  return { said, hear };
}
