// Reloads the kiosk after a fault, or when its demonstration has stalled. It needs no other script.
"use strict";
window.Gooselight ??= /** @type {GooselightMembers} */ ({});

Gooselight.recovery = (() => {
  const STALLED_MS = 90000;
  const SOON_MS = 1000;
  const RETRY_MS = 10000; // so that a fault at the very start does not make the screen flash

  let isRecovering = false;
  let watchdog = 0;

  /** A reload while the host is away would leave the browser's own error page on show. */
  function reloadIfReachable() {
    const probe = new Image();
    probe.onload = () => location.reload();
    probe.src = `icon.svg?${Date.now()}`;
  }

  function recover() {
    if (isRecovering) return;
    isRecovering = true;
    document.body.classList.add("stopped");
    document.body.inert = true;
    if (performance.now() > RETRY_MS) setTimeout(reloadIfReachable, SOON_MS);
    setInterval(reloadIfReachable, RETRY_MS);
  }

  function feed() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      // Visitors may take their time. When they leave, the demonstration begins, and is watched.
      const isVisited = document.querySelector("[data-screen='game'], dialog[open]");
      if (document.hidden || isVisited) feed();
      else recover();
    }, STALLED_MS);
  }

  // A ResizeObserver reports a postponed layout as an error.
  addEventListener("error", ({ message }) => /ResizeObserver/.test(message) || recover());
  addEventListener("unhandledrejection", recover);
  feed();
  return { recover, feed };
})();
