/** The keyboard's shortcuts. Tab, Enter and Space on a control are left to the browser. */
"use strict";

/**
 * @param {() => boolean} areOn
 * @param {(key: string) => void} onKey Takes "throw", "menu", "1" to "6", "back" or "standings".
 */
Gooselight.listenToKeys = (areOn, onKey) => {
  const NAMED = { " ": "throw", enter: "throw", m: "menu", escape: "back", s: "standings" };

  /** By its place too, since a French keyboard needs Shift for a digit and a Greek one has no M. */
  function meaningOf({ key, code }) {
    const digit = /^[1-6]$/.exec(key)?.[0] ?? /^Digit([1-6])$/.exec(code)?.[1];
    const letter = /^[^\0-\u024f]$/.test(key) ? code.replace("Key", "") : key;
    return digit ?? NAMED[letter.toLowerCase()];
  }

  addEventListener("keydown", (event) => {
    if (!areOn() || event.ctrlKey || event.altKey || event.metaKey) return;
    const meaning = meaningOf(event);
    const owner = meaning === "throw" ? "button, input, select" : "input, select";
    if (!meaning || event.target.closest?.(owner)) return;
    event.preventDefault();
    if (!event.repeat) onKey(meaning);
  });
};
