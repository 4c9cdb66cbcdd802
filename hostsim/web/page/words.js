/**
 * The page's words, from `Gooselight.data.words`.
 *
 *   Gooselight.speakIn("fr")                       // chooses the language, and sets <html lang>
 *   Gooselight.say("window.counters", { n: 3 })    // "3 jetons"
 *   Gooselight.translate(document)                 // fills each [data-say] and [data-label]
 *   Gooselight.editionOf(view)                     // the board's title, layers, names and rules
 */
"use strict";
window.Gooselight ??= {};

(() => {
  /** @type {string | undefined} */
  let chosen;

  /** @returns {string} The code of the language in use: the table's first, until one is chosen. */
  const language = () => chosen ?? Gooselight.data.languages[0].code;

  /** @param {string} code */
  function speakIn(code) {
    chosen = code;
    document.documentElement.lang = code;
  }

  /** @param {number} n */
  function pluralForm(n) {
    try {
      return new Intl.PluralRules(language()).select(n);
    } catch {
      return "other"; // a table may use a code that the browser rejects
    }
  }

  /**
   * @param {string} key Such as "web.rules".
   * @param {Record<string, string | number>} [slots] `n` also chooses the plural form.
   * @returns {string} Empty if there is no such text.
   */
  function say(key, slots = {}) {
    const entry = Gooselight.data.words[language()][key] ?? "";
    const text =
      typeof entry === "string" ? entry : (entry[pluralForm(Number(slots.n))] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (slot, name) => String(slots[name] ?? slot));
  }

  /**
   * Gives `data-say="key"` its text, and `data-label="key"` its accessible name.
   * @param {ParentNode} root
   */
  function translate(root) {
    const buttons = { throw: say("panel.throw"), menu: say("panel.menu") };
    for (const each of root.querySelectorAll("[data-say]")) {
      each.textContent = say(each.dataset.say, buttons);
    }
    for (const each of root.querySelectorAll("[data-label]")) {
      each.setAttribute("aria-label", say(each.dataset.label, buttons));
    }
  }

  /** @param {{board: number, language: string}} view */
  function editionOf(view) {
    return Gooselight.data.boards[view.board].editions[view.language];
  }

  Object.assign(Gooselight, { language, speakIn, say, translate, editionOf });
})();
