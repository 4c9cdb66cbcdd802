/** Opens and closes the page's dialogs, one at a time. */
"use strict";

/** @param {() => void} onChange Called when one has opened or closed. */
Gooselight.createDialogs = (onChange) => {
  const current = () => document.querySelector("dialog[open]");

  for (const dialog of document.querySelectorAll("dialog")) {
    let beganOutside = false;
    dialog.addEventListener("close", onChange);
    dialog.addEventListener("pointerdown", ({ target }) => (beganOutside = target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      if (target.closest("[data-closes]") || (target === dialog && beganOutside)) dialog.close();
    });
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.target.type !== "text" || event.isComposing) return;
      event.preventDefault(); // or the same press would work the button that gets the focus back
      dialog.close();
    });
  }

  return {
    /** @param {string} id */
    open(id) {
      const dialog = document.getElementById(id);
      dialog.showModal();
      dialog.querySelector("[tabindex]")?.focus(); // an iframe from another origin bars autofocus
      onChange();
    },
    close: () => current()?.close(),
    /** @returns {string | undefined} The id of the one that is open. */
    current: () => current()?.id,
  };
};
