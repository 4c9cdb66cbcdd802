// Keeps the game in the browser, and says whenever it cannot.
"use strict";

Gooselight.Saves = class {
  /** @type {string | null} What this tab last read or wrote. Anything else is another tab's. */
  #known = null;
  #key = "gooselight:" + location.pathname.replace(/index\.html$/, "");
  /** @type {Storage | null} */
  #store = null;
  #mayWrite = true;
  #tell;

  /** @param {(notice: string) => void} tell takes "blocked", "failing", "damaged", "elsewhere" or "" */
  constructor(tell) {
    this.#tell = tell;
    addEventListener("storage", () => this.isCurrent());
    addEventListener("pageshow", () => this.isCurrent());
    document.addEventListener("visibilitychange", () => this.isCurrent());
  }

  /**
   * The save, or "" for none. One that is not sound is first copied to a key of its own.
   * @param {(save: string) => boolean} isSound
   * @returns {string}
   */
  read(isSound) {
    try {
      this.#known = localStorage.getItem(this.#key);
      this.#store = localStorage;
    } catch {
      this.#tell("blocked");
      return "";
    }
    if (this.#known === null || isSound(this.#known)) return this.#known ?? "";
    this.#mayWrite = this.#setAside(this.#known);
    this.#tell("damaged");
    return "";
  }

  /** @param {string} save */
  write(save) {
    if (!this.#store || !this.isCurrent()) return;
    this.#mayWrite ||= this.#setAside(this.#known ?? "");
    if (this.#mayWrite && this.#put(this.#key, save)) {
      this.#known = save;
      this.#tell("");
    } else {
      this.#tell("failing");
    }
  }

  /** Whether no other tab has played on. A store that was merely emptied is written again. */
  isCurrent() {
    const stored = this.#store?.getItem(this.#key) ?? null;
    if (stored === null || stored === this.#known) return true;
    this.#tell("elsewhere");
    return false;
  }

  /** @param {string} save */
  #setAside(save) {
    for (let number = 1; ; number++) {
      const key = `${this.#key}.kept-${number}`;
      const kept = this.#store?.getItem(key);
      if (kept === save) return true;
      if (kept === null) return this.#put(key, save);
    }
  }

  /** @param {string} key @param {string} text */
  #put(key, text) {
    try {
      this.#store?.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
};
