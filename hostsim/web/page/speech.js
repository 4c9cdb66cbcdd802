// Reads aloud, through the browser's voices. dev/stubs/words.d.ts describes it.
// It needs words.js, and the herald needs prose.js.
"use strict";

(() => {
  const MS_TO_START = 3000;
  const MS_TO_WAKE = 15000; // an engine that has yet to list its voices may still be starting
  const MS_A_LETTER = 150; // half the pace of a usual voice
  const INTERRUPTIONS = ["interrupted", "canceled", "not-allowed"];
  const MS_FOR_VOICES = 1500;
  const MS_BETWEEN_LOOKS = 100;

  // Apple's joke and robot voices. Safari marks every voice as the default, and lists these first.
  const NOVELTIES = new Set(
    `albert badnews bahh bells boing bubbles cellos deranged fred goodnews hysterical jester junior
    kathy organ pipeorgan princess ralph superstar trinoids whisper wobble zarvox
    eddy flo grandma grandpa jacques reed rocko sandy shelley`.split(/\s+/),
  );
  // Chrome translates the novelties' names, but not those of Apple's usual English voices.
  const USUAL = /^(Samantha|Alex|Daniel|Karen|Moira|Rishi|Tessa)\b/;
  /** @type {Record<string, string>} Norwegian voices are listed as Bokmål. */
  const SPOKEN_AS = { no: "nb", nn: "nb" };
  /** @type {Record<string, string>} Any other code of three letters begins with that of two. */
  const REGIONS = { AUT: "AT", IRL: "IE", MEX: "MX", PRT: "PT", SWE: "SE" };

  Gooselight.createHerald = (proclaim) => {
    /** @type {Record<string, any> | null} */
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
        names: JSON.stringify(view.game?.seats.map((/** @type {Seat} */ seat) => seat.typed)),
        seats: view.game?.seats.length,
        body: JSON.stringify(sentences.slice(0, -1)),
        end: sentences.at(-1),
      };
      const same = (/** @type {string} */ part) => before?.[part] === last?.[part];
      if (before && same("seats") && !same("names")) return;
      if (!same("body")) proclaim(sentences, view);
      else if (!same("end")) proclaim([last.end], view);
    };
  };

  /** Android gives such codes as "eng-GBR" and "en_GB_#Latn". @param {string} code */
  function localeOf(code) {
    const [first, ...rest] = code.toUpperCase().split(/[-_]/);
    const region = rest.find((part) => /^[A-Z]{2,3}$/.test(part)) ?? "";
    try {
      const { language, region: usual } = new Intl.Locale(first).maximize();
      return {
        language: SPOKEN_AS[language] ?? language,
        region: REGIONS[region] ?? region.slice(0, 2),
        usual,
      };
    } catch {
      return { language: first.toLowerCase(), region, usual: "" };
    }
  }

  /** @param {SpeechSynthesisVoice} voice */
  function isNovelty({ name = "", voiceURI = "" }) {
    const names = [name.split(" (")[0], voiceURI.slice(voiceURI.lastIndexOf(".") + 1)];
    return names.some((each) => NOVELTIES.has(each.toLowerCase().replaceAll(" ", "")));
  }

  /** @param {SpeechSynthesisVoice[]} voices @param {string} code */
  function voiceFor(voices, code) {
    const wanted = localeOf(code);
    // eSpeak has over ten thousand voices, in far fewer languages.
    const tags = new Set(voices.map((voice) => voice.lang));
    const locales = new Map([...tags].map((tag) => [tag, localeOf(tag)]));
    const visitors = navigator.languages
      .map(localeOf)
      .filter((each) => each.language === wanted.language && each.region);
    /** @param {SpeechSynthesisVoice} voice */
    const merit = (voice) => {
      const region = locales.get(voice.lang)?.region;
      const weightiestFirst = [
        voice.localService, // any other would send the players' names away
        !voice.name?.includes("+"), // eSpeak's variants, such as "English+Demonic"
        wanted.region && region === wanted.region,
        visitors.some((each) => each.region === region),
        voice.default,
        USUAL.test(voice.name),
        region === wanted.usual,
      ];
      return weightiestFirst.reduce((/** @type {number} */ sum, has) => 2 * sum + (has ? 1 : 0), 0);
    };
    return voices
      .filter((voice) => locales.get(voice.lang)?.language === wanted.language && !isNovelty(voice))
      .sort((one, other) => merit(other) - merit(one))
      .at(0);
  }

  Gooselight.createSpeech = ({ onBusy = () => {}, onVoice = () => {} } = {}) => {
    const synthesis = window.speechSynthesis;
    /** @type {SpeechSynthesisUtterance | null} Held, or a browser may never report its end. */
    let current = null;
    let timer = 0;
    /** @type {Set<string>} The languages for which no voice came, however long it waited. */
    const awaited = new Set();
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

    /** @param {number} ms @param {() => void} then */
    function allow(ms, then) {
      clearTimeout(timer);
      timer = setTimeout(then, ms);
    }

    /**
     * One passage at a time, since some voices fall silent in a long text.
     * @param {(Passage & {voice?: SpeechSynthesisVoice})[]} passages
     */
    function utter([{ text, language, voice }, ...rest]) {
      const utterance = new SpeechSynthesisUtterance(text);
      /** @param {"onstart" | "onend" | "onerror"} name @param {(event: any) => void} act */
      const on = (name, act) => {
        utterance[name] = (/** @type {Event} */ event) => current === utterance && act(event);
      };
      const goOn = () => (rest.length ? utter(rest) : stop());
      current = utterance;
      utterance.lang = voice?.lang ?? language;
      if (voice) utterance.voice = voice;
      on("onstart", () => {
        onVoice(true);
        allow(MS_TO_START + MS_A_LETTER * text.length, () => {
          current = new SpeechSynthesisUtterance();
          synthesis.cancel();
          goOn();
        });
      });
      on("onend", goOn);
      on("onerror", ({ error }) => (INTERRUPTIONS.includes(error) ? stop() : fail()));
      allow(voice ? MS_TO_START : MS_TO_WAKE, fail);
      synthesis.speak(utterance);
    }

    /** @param {Passage[]} passages @param {string} language @param {number} patience In ms */
    function begin(passages, language, patience) {
      const voices = synthesis.getVoices();
      const own = voiceFor(voices, language);
      // Voices arrive late, and Safari has no event for that.
      if (!own && patience > 0) {
        return allow(MS_BETWEEN_LOOKS, () => begin(passages, language, patience - MS_BETWEEN_LOOKS));
      }
      if (!own) awaited.add(language);
      if (!own && voices.length) return fail(); // some browsers list no voices, and yet speak
      const isMixed = passages.some((each) => each.language !== language);
      const english = (isMixed && voiceFor(voices, "en")) || own;
      try {
        utter(passages.map((each) => ({ ...each, voice: each.language === "en" ? english : own })));
      } catch {
        fail();
      }
    }

    /** @param {string[]} sentences @param {string} language */
    function speak(sentences, language) {
      if (!synthesis) return fail();
      const passages = sentences
        .flatMap((sentence) => Gooselight.passages(sentence, language))
        .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
      if (!passages.length) return stop();
      if (!hush()) onBusy(true);
      current = new SpeechSynthesisUtterance(); // busy, even while it waits for a voice
      begin(passages, language, awaited.has(language) ? 0 : MS_FOR_VOICES);
    }

    addEventListener("pagehide", stop);
    return { speak, stop };
  };
})();
