// What a player has chosen for the page. It is kept apart from the saved game.
"use strict";

Gooselight.preferences = (() => {
  const KEY = "gooselight.preferences:" + location.pathname.replace(/index\.html$/, "");
  /** @type {Preferences} */
  const chosen = {
    sound: null,
    still: null,
    language: null,
    readAloud: false,
    realDice: false,
    jester: true,
    keys: true,
    visited: false,
    systemStill: false,
  };

  /** @returns {Record<string, unknown>} */
  function stored() {
    try {
      return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
    } catch {
      return {}; // blocked or damaged storage leaves the defaults
    }
  }

  for (const [name, value] of Object.entries(stored())) {
    const isSound = typeof value === (name === "language" ? "string" : "boolean");
    if (isSound && Object.hasOwn(chosen, name)) Object.assign(chosen, { [name]: value });
  }

  return {
    get: (name) => chosen[name],
    set(name, value) {
      chosen[name] = value;
      try {
        // Read again, so that another tab's choices are kept.
        localStorage.setItem(KEY, JSON.stringify({ ...stored(), [name]: value }));
      } catch {
        // The choice lasts as long as the page. saves.js tells the player of the storage.
      }
    },
  };
})();
