// Opens and closes the page's dialogs, one at a time. The browser's Back closes one too.
"use strict";

Gooselight.createDialogs = (onChange, { usesHistory = true } = {}) => {
  const OPENING_MS = 400;

  /** @returns {HTMLDialogElement | null} */
  const current = () => document.querySelector("dialog[open]");
  const guard = Gooselight.createGuard(() => current()?.setAttribute("data-ready", ""));
  let hasEntry = false; // in the browser's history
  let isLeavingEntry = false;

  function keepHistoryInStep() {
    if (!usesHistory || isLeavingEntry || hasEntry === Boolean(current())) return;
    try {
      if (hasEntry) history.back();
      else history.pushState("dialog", "");
      [isLeavingEntry, hasEntry] = [hasEntry, !hasEntry];
    } catch {
      // Some frames have no history of their own, and Safari limits how often it is written.
    }
  }

  addEventListener("popstate", () => {
    if (!usesHistory) return;
    if (!isLeavingEntry) current()?.close();
    isLeavingEntry = hasEntry = false;
    keepHistoryInStep();
  });

  for (const dialog of document.querySelectorAll("dialog")) {
    let beganOutside = false;
    dialog.addEventListener("close", () => {
      keepHistoryInStep();
      onChange();
    });
    dialog.addEventListener("pointerdown", ({ target }) => (beganOutside = target === dialog));
    dialog.addEventListener(
      "click",
      (event) => {
        const target = /** @type {Element} */ (event.target);
        // A click with no count is a key's, and no key can reach a control by accident.
        if (event.detail && !guard.admits()) {
          event.preventDefault();
          event.stopPropagation();
        } else if (target.closest("[data-closes]") || (target === dialog && beganOutside)) {
          dialog.close();
        }
      },
      { capture: true },
    );
  }

  return {
    open(id) {
      /** @type {HTMLDialogElement} */
      const dialog = Gooselight.byId(id);
      current()?.close();
      dialog.removeAttribute("data-ready");
      dialog.showModal();
      // An iframe from another origin bars autofocus.
      const body = /** @type {HTMLElement | null} */ (dialog.querySelector("[tabindex='0']"));
      body?.focus({ preventScroll: true });
      body?.scrollTo(0, 0);
      guard.close(OPENING_MS, true);
      keepHistoryInStep();
      onChange();
    },
    close: () => current()?.close(),
    current: () => current()?.id,
  };
};
