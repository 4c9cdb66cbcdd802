// The keyboard's shortcuts. Tab, Enter and Space on a control are left to the browser.
"use strict";

/**
 * @param {(key: string) => boolean} onKey Takes "press", "menu", "standings" or "1" to "9", and
 *   returns whether that meant anything.
 */
Gooselight.listenToKeys = (onKey) => {
  /** @type {Record<string, string>} */
  const NAMED = { " ": "press", enter: "press", m: "menu", s: "standings" };

  /** @type {EventTarget | null} A list that has been chosen from, and so has no use for Space. */
  let settled = null;

  /**
   * By its place too, since a French keyboard needs Shift for a digit and a Greek one has no M.
   * @param {KeyboardEvent} event
   */
  function meaningOf({ key = "", code }) {
    const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
    const letter = /^[\u0250-\uffff]$/.test(key) ? code.replace("Key", "") : key;
    return digit ?? NAMED[letter.toLowerCase()];
  }

  addEventListener("change", ({ target }) => {
    settled = target instanceof HTMLSelectElement ? target : null;
  });
  addEventListener("focusin", () => (settled = null));
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    const [meaning, target] = [meaningOf(event), /** @type {Element} */ (event.target)];
    const owner = meaning === "press" ? "a, button, input, select, summary" : "input, select";
    const isOwned = target.closest?.(owner) && !(target === settled && event.key === " ");
    if (meaning && !isOwned && !event.repeat && onKey(meaning)) event.preventDefault();
  });
};
