// Keeps the gallery screen's words whole, and spares it from setting the same ones twice.
"use strict";

Gooselight.watchForChange = () => {
  let known = "";
  return (...value) => known !== (known = JSON.stringify(value));
};

Gooselight.createFitter = (host, boxes = () => [host]) => {
  const STEP = 0.94;
  const LEAST = 0.3;

  /** @param {HTMLElement} box */
  const spills = (box) =>
    box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

  function fit() {
    for (const box of boxes()) {
      let size = 1;
      do box.style.setProperty("--fit", String(size));
      while (spills(box) && (size *= STEP) > LEAST);
    }
  }

  new ResizeObserver(() => requestAnimationFrame(fit)).observe(host);
  document.fonts.addEventListener("loadingdone", fit);
  return fit;
};
