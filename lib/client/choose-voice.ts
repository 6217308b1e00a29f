/** Firefox on Android writes "eng", and Chrome there "en_GB". */
const ENGLISH = /^eng?([-_]|$)/i;
const BRITISH = /^eng?[-_]gb/i;
/** Apple's joke voices, which sing or whisper, and the robotic ones. */
const HARD_TO_FOLLOW = /speech\.synthesis\.voice|eloquence|espeak/i;

/** Any voice that is not local sends what it says, children's names included, to its maker. */
export function chooseVoice(voices: SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  const english = voices.filter(({ localService, lang }) => localService && ENGLISH.test(lang));
  // Safari calls every voice the default.
  const [usual, another] = english.filter((voice) => voice.default);
  if (usual && !another) return usual;
  const clear = english.filter(({ voiceURI }) => !HARD_TO_FOLLOW.test(voiceURI));
  return clear.find(({ lang }) => BRITISH.test(lang)) ?? clear[0] ?? english[0];
}
