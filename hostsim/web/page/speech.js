/**
 * Says each settled card once, through the browser's voices. Needs prose.js.
 *
 *   const speech = Gooselight.createSpeech({ onBusy(busy) {}, onVoice(found) {} });
 *   const follow = Gooselight.createHerald((sentences, view) => speech.speak(sentences, view.language));
 *   follow(view);             // with every view
 *   speech.stop();
 *
 * `speak` cuts short what was being said. `onBusy(true)` is always followed by `onBusy(false)`, even
 * if the voice fails or never reports its end. `onVoice(false)` means that the language has no voice
 * that works, and `onVoice(true)` that one has begun to speak. Both may be left out.
 */
"use strict";
window.Gooselight ??= {};

(() => {
  const MS_TO_START = 3000;
  const MS_A_LETTER = 150; // half the pace of a usual voice
  const INTERRUPTIONS = ["interrupted", "canceled", "not-allowed"];

  /**
   * @param {(sentences: string[], view: object) => void} proclaim Called once for each card that
   *   has come to rest, and again for the same words if they come of a new turn. When only the foot
   *   changes, as it does for a first real die, it is given only that. A new name is no news.
   * @returns {(view: object) => void}
   */
  function createHerald(proclaim) {
    let last = null;
    return (view) => {
      const sentences = Gooselight.account(view);
      // The table counts as settled a moment before the dice give way to the result.
      if (!view.settled || view.card.dice.length || !sentences.length) {
        last = null;
        return;
      }
      const before = last;
      last = {
        names: JSON.stringify(view.game?.seats.map((seat) => seat.typed)),
        seats: view.game?.seats.length,
        body: JSON.stringify(sentences.slice(0, -1)),
        end: sentences.at(-1),
      };
      const same = (part) => before?.[part] === last[part];
      if (before && same("seats") && !same("names")) return;
      if (!same("body")) proclaim(sentences, view);
      else if (!same("end")) proclaim([last.end], view);
    };
  }

  /** A voice on this device comes first, since another would send the players' names away. */
  function voiceFor(voices, language) {
    const tagOf = (code) => code.toLowerCase().replaceAll("_", "-");
    const wanted = tagOf(language);
    const regional = navigator.languages.map(tagOf);
    const merit = (voice) =>
      8 * Boolean(voice.localService) +
      4 * (tagOf(voice.lang) === wanted) +
      2 * regional.includes(tagOf(voice.lang)) +
      Boolean(voice.default);
    return voices
      .filter((voice) => tagOf(voice.lang).split("-")[0] === wanted.split("-")[0])
      .sort((one, other) => merit(other) - merit(one))[0];
  }

  /**
   * @param {{onBusy?: (busy: boolean) => void, onVoice?: (found: boolean) => void}} [listeners]
   * @returns {{speak(sentences: string[], language: string): void, stop(): void}}
   */
  function createSpeech({ onBusy = () => {}, onVoice = () => {} } = {}) {
    const synthesis = window.speechSynthesis;
    let current = null; // held, or a browser may collect it and never report its end
    let timer = 0;
    synthesis?.getVoices(); // which sets some browsers loading them

    function hush() {
      clearTimeout(timer);
      const wasSpeaking = current !== null;
      current = null;
      if (wasSpeaking) synthesis.cancel();
      return wasSpeaking;
    }

    function stop() {
      if (hush()) onBusy(false);
    }

    function fail() {
      stop();
      onVoice(false);
    }

    function allow(ms, then) {
      clearTimeout(timer);
      timer = setTimeout(then, ms);
    }

    /** One sentence at a time, since some voices fall silent in a long text. */
    function utter([sentence, ...rest], language, voice) {
      const utterance = new SpeechSynthesisUtterance(sentence);
      const on = (name, act) => {
        utterance[name] = (event) => current === utterance && act(event);
      };
      const goOn = () => (rest.length ? utter(rest, language, voice) : stop());
      current = utterance;
      utterance.lang = voice?.lang ?? language;
      if (voice) utterance.voice = voice;
      on("onstart", () => {
        onVoice(true);
        allow(MS_TO_START + MS_A_LETTER * sentence.length, () => {
          current = new SpeechSynthesisUtterance();
          synthesis.cancel();
          goOn();
        });
      });
      on("onend", goOn);
      on("onerror", ({ error }) => (INTERRUPTIONS.includes(error) ? stop() : fail()));
      allow(MS_TO_START, fail);
      synthesis.speak(utterance);
    }

    function speak(sentences, language) {
      const voices = synthesis?.getVoices() ?? [];
      const voice = voiceFor(voices, language);
      // Some browsers list no voices, and yet speak.
      if (!synthesis || (voices.length && !voice)) return fail();
      if (!sentences.length) return stop();
      if (!hush()) onBusy(true);
      try {
        utter(sentences, language, voice);
      } catch {
        fail();
      }
    }

    addEventListener("pagehide", stop);
    return { speak, stop };
  }

  Object.assign(Gooselight, { createHerald, createSpeech });
})();
