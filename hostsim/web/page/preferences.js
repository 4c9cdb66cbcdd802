/** What a player has chosen for the page. Sound, motion and language are the table's to keep. */
"use strict";

Gooselight.preferences = (() => {
  const KEY = "gooselight.preferences:" + location.pathname.replace(/index\.html$/, "");
  const chosen = {
    visited: false,
    readAloud: false,
    jester: true, // it throws by itself
    keys: true,
    systemStill: false, // the device's wish for less motion, when the table was last told of it
  };

  try {
    const stored = JSON.parse(localStorage.getItem(KEY));
    for (const name of Object.keys(chosen)) {
      if (typeof stored?.[name] === "boolean") chosen[name] = stored[name];
    }
  } catch {
    // Blocked or damaged storage leaves the defaults.
  }

  return {
    /** @param {keyof typeof chosen} name */
    get: (name) => chosen[name],

    /** @param {keyof typeof chosen} name @param {boolean} value */
    set(name, value) {
      chosen[name] = value;
      try {
        localStorage.setItem(KEY, JSON.stringify(chosen));
      } catch {
        // The choice lasts as long as the page. saves.js tells the player of the storage.
      }
    },
  };
})();
