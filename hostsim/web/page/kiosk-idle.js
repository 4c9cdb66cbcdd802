// Notices that the visitors have gone. It warns first, over whatever is on show.
"use strict";

/**
 * @param {number} seconds With no touch, until the warning
 * @param {{onWarning(): void, onDeserted(): void}} listeners
 */
Gooselight.createIdleTimer = (seconds, { onWarning, onDeserted }) => {
  const WARNING_SECONDS = 20;
  const LINGER_MS = 350; // so that the touch that ends the warning works nothing beneath it

  /** @type {HTMLDialogElement} */
  const warning = Gooselight.byId("warning");
  let isRunning = false;
  let timer = 0;

  /** @param {number} n Seconds */
  function countDown(n) {
    if (!n) return onDeserted();
    Gooselight.write(Gooselight.byId("warning-text"), "display.idle_warning", { n });
    warning.style.setProperty("--left", String(n / WARNING_SECONDS));
    timer = setTimeout(countDown, 1000, n - 1);
    if (warning.open) return;
    warning.showModal();
    onWarning();
  }

  function start() {
    isRunning = true;
    clearTimeout(timer);
    timer = setTimeout(countDown, seconds * 1000, WARNING_SECONDS);
  }

  function stop() {
    isRunning = false;
    clearTimeout(timer);
    warning.close();
  }

  /** A key that is stuck down is no visitor. @param {Event} event */
  function notice(event) {
    if (!isRunning || (event instanceof KeyboardEvent && event.repeat)) return;
    start();
    if (warning.open && event.type !== "pointerdown") setTimeout(() => warning.close(), LINGER_MS);
  }

  for (const type of ["pointerdown", "pointerup", "pointercancel", "click", "keydown", "wheel"]) {
    addEventListener(type, notice, { capture: true, passive: true });
  }
  return { start, stop };
};
