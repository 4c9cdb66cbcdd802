// Keeps a press that was meant for one thing from working whatever takes its place.
"use strict";

(() => {
  const QUIET_MS = 400; // longer than the gap in a double tap

  let pressedAt = 0;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, (event) => (pressedAt = event.timeStamp), { capture: true });
  }
  addEventListener(
    "keydown",
    (event) => {
      const isOnButton = event.target instanceof HTMLButtonElement;
      if (event.repeat && event.key === "Enter" && isOnButton) event.preventDefault();
    },
    { capture: true },
  );
  // A screen reader clicks with no press before it, and must not be judged by an older one.
  // A press is over once it has clicked. A finger's click may lag behind its lifting.
  const LINGERING_MS = { pointerup: QUIET_MS, pointercancel: 0, keyup: 0, click: 0 };
  for (const [type, ms] of Object.entries(LINGERING_MS)) {
    const forget = () => {
      const ended = pressedAt;
      setTimeout(() => pressedAt === ended && (pressedAt = Infinity), ms);
    };
    addEventListener(type, forget, { capture: true });
  }

  Gooselight.createGuard = (onOpen = () => {}) => {
    let opensAt = 0;
    let waitsForQuiet = false;
    let timer = 0;

    /** @param {number} ms */
    function close(ms, untilQuiet = false) {
      [opensAt, waitsForQuiet] = [performance.now() + ms, untilQuiet];
      clearTimeout(timer);
      timer = setTimeout(onOpen, ms + 1);
    }

    function admits() {
      const now = performance.now();
      if (Math.min(now, pressedAt || now) >= opensAt) return true;
      if (waitsForQuiet && now < opensAt) close(Math.max(opensAt - now, QUIET_MS), true);
      return false;
    }

    return { close, admits };
  };
})();
