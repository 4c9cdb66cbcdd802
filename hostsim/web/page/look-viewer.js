// The whole print, to be enlarged by buttons, fingers, a wheel or the keyboard.
"use strict";

Gooselight.createViewer = () => {
  const LARGEST_SQUARE = 240; // pixels
  const STEP = 1.7;
  const STRIDE = 80; // pixels, for an arrow key
  /** @type {Record<string, [number, number]>} */
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  const { element } = Gooselight;
  const print = element("div", "board-print");
  const sheet = element("div", "board-sheet", print);
  const frame = element("div", "board-frame", sheet);
  const [smaller, larger] = [1 / STEP, STEP].map((factor) => {
    const button = element("button", "look-button");
    button.setAttribute("type", "button");
    button.addEventListener("click", () => zoom(factor));
    return button;
  });
  const camera = Gooselight.createCamera(frame, sheet, { resize: dress, handle: dress });
  const whole = element("div", "look-viewer", frame, element("div", "look-zoom", smaller, larger));
  const glide = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 250);
  let most = 0;

  // They keep the focus, which a button that is truly disabled would lose.
  function dress() {
    smaller.setAttribute("aria-disabled", String(camera.scale() <= camera.least()));
    larger.setAttribute("aria-disabled", String(camera.scale() >= most));
  }

  /** @param {number} factor */
  function zoom(factor) {
    camera.zoom(factor, glide());
    dress();
  }

  frame.tabIndex = 0;
  frame.setAttribute("role", "img");
  frame.addEventListener("click", (event) => {
    camera.travel([camera.pointAt(event)], camera.scale() * STEP, glide());
    dress();
  });
  frame.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && camera.scale() === camera.least()) return;
      event.preventDefault();
      if (event.ctrlKey) camera.zoom(event.deltaY < 0 ? 1.08 : 1 / 1.08, 0);
      else camera.pan(event.deltaX, event.deltaY);
      dress();
    },
    { passive: false },
  );
  whole.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in ARROWS) camera.pan(STRIDE * ARROWS[key][0], STRIDE * ARROWS[key][1]);
    else if (["+", "=", "-"].includes(key)) zoom(key === "-" ? 1 / STEP : STEP);
    else return;
    event.preventDefault();
  });

  return {
    element: whole,
    show(view) {
      const { size, pitch } = Gooselight.shapeOf(view);
      Gooselight.write(smaller, "look.smaller");
      Gooselight.write(larger, "look.larger");
      frame.setAttribute("aria-label", Gooselight.describeBoard({ ...view, game: null }));
      Gooselight.layPrint(print, view);
      most = LARGEST_SQUARE / pitch;
      camera.lay(size, most);
      camera.travel([[size[0] / 2, size[1] / 2]], 0, 0);
      dress();
    },
  };
};
