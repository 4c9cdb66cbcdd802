// Leaves a visitor no way out of the kiosk's page. kiosk.css stops selecting, pinching and swiping.
"use strict";

(() => {
  const HARMLESS_KEY = /^(Tab|Enter|Escape| |Arrow\w+|Page\w+|Home|End)$/;
  const ENTRY = "kiosk";

  /** @param {Event} event */
  const refuse = (event) => event.preventDefault();

  for (const type of ["contextmenu", "selectstart", "dragstart", "dragover", "drop", "gesturestart"]) {
    addEventListener(type, refuse, { capture: true });
  }
  // A mouse's further buttons go back and forward.
  for (const type of /** @type {const} */ (["mousedown", "mouseup", "auxclick"])) {
    addEventListener(type, (event) => event.button && refuse(event), { capture: true });
  }
  addEventListener("wheel", (event) => event.ctrlKey && refuse(event), { passive: false });
  // On the way up and after keys.js, which ignores a key that has been refused.
  addEventListener("load", () =>
    addEventListener("keydown", (event) => {
      const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
      if (isShortcut || !HARMLESS_KEY.test(event.key)) refuse(event);
    }),
  );

  // Back lands on this same page. A browser skips an entry that was not made in answer to a touch.
  addEventListener("click", () => history.state !== ENTRY && history.pushState(ENTRY, ""), true);
  addEventListener("popstate", () => history.state !== ENTRY && history.forward());
})();
