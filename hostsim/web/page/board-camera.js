// Moves and enlarges a sheet behind a frame, as a script or a visitor's fingers ask.
// The sheet is laid out at the size at which it rests, so it is sharp. Only a transform animates.
"use strict";

Gooselight.createCamera = (frame, sheet, on) => {
  const SLOP = 8; // pixels that a finger may slip, and still be tapping
  const CATCHING_UP = 0.6; // the part of a walk in which a camera that was elsewhere joins it

  /** @type {SheetPoint} */
  let size = [1, 1];
  let middle = [0, 0];
  let room = [0, 0];
  let [wanted, most] = [0, 0];
  /** @type {Animation | undefined} */
  let gliding;

  const least = () => Math.min(room[0] / size[0], room[1] / size[1]);
  const scale = () => Math.max(least(), Math.min(wanted, most));

  /** The nearest middle that leaves no needless gap at an edge. @param {number[]} point */
  function bounded(point) {
    return point.map((at, axis) => {
      const half = Math.min(room[axis] / scale(), size[axis]) / 2;
      return Math.min(Math.max(at, half), size[axis] - half);
    });
  }

  /** @param {number[]} point In the frame's middle @param {number} [seen] At this scale */
  function transformFor(point, seen = scale()) {
    const [x, y] = point.map((at, axis) => Math.round(room[axis] / 2 - at * seen));
    return `translate(${x}px, ${y}px) scale(${seen / scale()})`;
  }

  /** Where it truly is, even in the midst of a glide. */
  function present() {
    if (gliding?.playState !== "running") return { point: middle, seen: scale() };
    const { a, e, f } = new DOMMatrix(getComputedStyle(sheet).transform);
    const seen = a * scale();
    return { point: [e, f].map((shift, axis) => (room[axis] / 2 - shift) / seen), seen };
  }

  /** @param {number[][]} path @param {number} to A scale @param {number} ms */
  function travel(path, to, ms) {
    const from = present();
    gliding?.cancel();
    wanted = to;
    middle = path[path.length - 1];
    if (!least()) return;
    const stops = path.map(bounded);
    middle = stops[stops.length - 1];
    sheet.style.width = `${size[0] * scale()}px`;
    sheet.style.height = `${size[1] * scale()}px`;
    sheet.style.transform = transformFor(middle);
    frame.classList.toggle("is-close", scale() > least());
    if (!ms || !from.seen) return;
    const joined = stops.slice(1, -1).map((stop, n) => {
      const lag = Math.max(0, 1 - (n + 1) / (stops.length - 1) / CATCHING_UP);
      return transformFor(stop.map((at, axis) => at + lag * (from.point[axis] - stops[0][axis])));
    });
    const transform = [transformFor(from.point, from.seen), ...joined, transformFor(middle)];
    gliding = sheet.animate(
      { transform },
      { duration: ms, easing: joined.length ? "linear" : "ease-in-out" },
    );
  }

  /** @param {number} across @param {number} down In pixels */
  function pan(across, down) {
    const { point, seen } = present();
    travel([[point[0] + across / seen, point[1] + down / seen]], wanted, 0);
  }

  /** @param {{clientX: number, clientY: number}} event @returns {SheetPoint} */
  function pointAt({ clientX, clientY }) {
    const { left, top, width, height } = sheet.getBoundingClientRect();
    return [((clientX - left) / width) * size[0], ((clientY - top) / height) * size[1]];
  }

  /** @param {number} factor @param {number} ms @param {number[]} [fixed] What stays in its place */
  function zoom(factor, ms, fixed = middle) {
    const to = Math.max(least(), Math.min(scale() * factor, most));
    const point = fixed.map((at, axis) => at + ((middle[axis] - at) * scale()) / to);
    travel([point], to > least() ? to : 0, ms);
  }

  /** @type {Map<number, PointerEvent>} Where each finger was last heeded. */
  const fingers = new Map();
  let dragged = false;

  /** @param {PointerEvent} one @param {PointerEvent} other */
  const apart = (one, other) =>
    Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

  frame.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (event.button === 0) fingers.set(event.pointerId, event);
    dragged = fingers.size > 1;
  });
  frame.addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    if (!before || !event.buttons || most <= least()) return;
    const other = [...fingers.values()].find((each) => each !== before);
    if (!dragged && (apart(before, event) < SLOP || scale() === least())) return;
    dragged = true;
    frame.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
    if (other) zoom(apart(event, other) / Math.max(1, apart(before, other)), 0, pointAt(other));
    else pan(before.clientX - event.clientX, before.clientY - event.clientY);
    on.handle();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    frame.addEventListener(type, (event) => fingers.delete(event.pointerId));
  }
  // A drag ends in a click, which is not meant. A screen reader's click has no `detail`.
  frame.addEventListener(
    "click",
    (event) => dragged && event.detail && event.stopImmediatePropagation(),
    { capture: true },
  );

  function measure() {
    gliding?.cancel();
    room = [frame.clientWidth, frame.clientHeight];
    travel([middle], wanted, 0);
  }

  new ResizeObserver(() => {
    measure();
    on.resize();
  }).observe(frame);

  return {
    scale,
    least,
    travel,
    zoom,
    pan,
    pointAt,
    finish: () => gliding?.cancel(),
    lay(sheetSize, largest) {
      [size, most] = [sheetSize, largest];
      measure();
    },
  };
};
