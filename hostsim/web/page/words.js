// The page's words. dev/stubs/words.d.ts describes each function.
//
// A key is "SECTION.KEY" of a word file's [web], [look], [kiosk], [screen], [window] or [panel], or
// "display.KEY" for any text of the display. In hostsim/files/words/:
// - A new key needs a stand-in, in `_later_keys.py` or `_look_keys.py`. That is "" to leave it out,
//   an older key such as "display.undo", or a text made of them, such as "<display.undo>: {who}".
// - To retire a released key, delete it from the English and French files, and add it with its
//   English to `RETIRED` in `_retired_keys.py`. A stand-in may still be made of it.
"use strict";
window.Gooselight ??= /** @type {GooselightMembers} */ ({});

(() => {
  const LETTER = /\p{L}/u;

  /** @type {string | undefined} */
  let chosen;
  /** @type {Map<string, Promise<void>>} */
  const loading = new Map();
  /** @type {Map<string, RegExp>} */
  const finders = new Map();

  /** @returns {Wording} */
  const data = () => Gooselight.data;

  /** @param {string} code @returns {Promise<void>} */
  function fetchLanguage(code) {
    return new Promise((resolve, reject) => {
      const address = data().scripts?.[code];
      if (!address) throw new Error(`This table has no words in ${code}.`);
      const script = document.createElement("script");
      // A host may answer with something else, such as a page for signing in to its network.
      script.onload = script.onerror = () => {
        script.remove();
        if (data().english[code]) resolve();
        else reject(new Error(`${address} could not be loaded.`));
      };
      script.src = address;
      document.head.append(script);
    });
  }

  Gooselight.loadLanguage = async (code) => {
    if (data().english[code]) return;
    if (!loading.has(code)) {
      loading.set(
        code,
        fetchLanguage(code).finally(() => loading.delete(code)),
      );
    }
    await loading.get(code);
  };

  Gooselight.language = () => chosen ?? data().languages[0].code;

  Gooselight.speakIn = (code) => {
    chosen = code;
    document.documentElement.lang = code;
  };

  /** @param {string} key */
  const isEnglish = (key) =>
    data().english[Gooselight.language()]?.keys.includes(key.replace(/\.\d+$/, ""));

  /** @param {string} code @param {number} n */
  function pluralForm(code, n) {
    try {
      return new Intl.PluralRules(code).select(n);
    } catch {
      return "other"; // a table may use a code that the browser rejects
    }
  }

  Gooselight.say = (key, slots = {}) => {
    const code = Gooselight.language();
    const entry = data().words[code][key] ?? "";
    const n = Number(slots.n);
    const text =
      typeof entry === "string" ? entry : (entry[n] ?? entry[pluralForm(code, n)] ?? entry.other);
    return text.replace(/\{\{|\}\}|\{(\w+)\}/g, (slot, name) =>
      name ? String(slots[name] ?? slot) : slot[0],
    );
  };

  /** @param {string} code @param {string[]} phrases The longest first */
  function finderOf(code, phrases) {
    let finder = finders.get(code);
    if (!finder) {
      const escaped = phrases.join("\n").replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      const any = escaped.replaceAll(" ", "\\s+").replaceAll("\n", "|");
      finder = new RegExp(`(^|\\P{L})((?:${any})(?!\\p{L})[.!?…]*)`, "gu");
      finders.set(code, finder);
    }
    return finder;
  }

  Gooselight.passages = (text, code = Gooselight.language()) => {
    const phrases = data().english[code]?.phrases ?? [];
    /** @type {Passage[]} */
    const found = [];
    let from = 0;
    for (const match of phrases.length ? text.matchAll(finderOf(code, phrases)) : []) {
      const before = text.slice(from, match.index) + match[1];
      const last = found.at(-1);
      if (last && !LETTER.test(before)) last.text += before + match[2];
      else found.push({ text: before, language: code }, { text: match[2], language: "en" });
      from = match.index + match[0].length;
    }
    return [...found, { text: text.slice(from), language: code }].filter((each) => each.text);
  };

  Gooselight.marked = (text) =>
    Gooselight.passages(text).map(({ text, language }) =>
      language === Gooselight.language()
        ? text
        : Object.assign(document.createElement("span"), { lang: language, textContent: text }),
    );

  Gooselight.write = (element, key, slots) => {
    const text = Gooselight.say(key, slots);
    if (isEnglish(key)) {
      element.setAttribute("lang", "en");
      element.textContent = text;
    } else {
      element.removeAttribute("lang");
      element.replaceChildren(...Gooselight.marked(text));
    }
  };

  Gooselight.translate = (root) => {
    const buttons = { throw: Gooselight.say("panel.throw"), menu: Gooselight.say("panel.menu") };
    for (const each of root.querySelectorAll("[data-say]")) {
      Gooselight.write(each, each.getAttribute("data-say") ?? "", buttons);
    }
    for (const each of root.querySelectorAll("[data-label]")) {
      const key = each.getAttribute("data-label") ?? "";
      each.setAttribute("aria-label", Gooselight.say(key, buttons));
      // An element's language is also that of all the text within it.
      if (!each.matches("button") || each.textContent?.trim()) continue;
      if (isEnglish(key)) each.setAttribute("lang", "en");
      else each.removeAttribute("lang");
    }
  };

  Gooselight.editionOf = (view) => Gooselight.data.boards[view.board].editions[view.language];
})();
