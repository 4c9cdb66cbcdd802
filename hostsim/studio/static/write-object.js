// Lets a detail's area be dragged out on the picture of the sheet.

import { saveAll, valuesOf } from "./fields.js";
import { byId } from "./notice.js";
import { act } from "./server.js";

const LEAST = 0.01; // of the sheet, each way. Anything smaller was a click

/** @type {number[] | null} Where the drag began. */
let corner = null;

/** As fractions of the sheet. @param {PointerEvent} event */
function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = byId("sheet").getBoundingClientRect();
  const point = [(clientX - left) / width, (clientY - top) / height];
  return point.map((each) => Math.max(0, Math.min(1, each)));
}

/** Its left, top, right and bottom. @param {number[]} from @param {number[]} to */
const areaOf = (from, to) =>
  [Math.min, Math.max].flatMap((pick) => [pick(from[0], to[0]), pick(from[1], to[1])]);

/** @param {number[]} area */
function draw([x, y, right, bottom]) {
  for (const [name, value] of Object.entries({ x, y, width: right - x, height: bottom - y })) {
    byId("dragging").children[0].setAttribute(name, `${100 * value}%`);
  }
}

function giveUp() {
  corner = null;
  draw([0, 0, 0, 0]);
}

addEventListener("pointerdown", (event) => {
  if (event.button || !(/** @type {Element} */ (event.target).closest("#sheet"))) return;
  byId("sheet").setPointerCapture(event.pointerId);
  corner = pointOf(event);
});

addEventListener("pointermove", (event) => corner && draw(areaOf(corner, pointOf(event))));

addEventListener("pointerup", (event) => {
  if (!corner) return;
  const area = areaOf(corner, pointOf(event));
  giveUp();
  if (area[2] - area[0] < LEAST || area[3] - area[1] < LEAST) return;
  saveAll();
  act("/write/object/area", { ...valuesOf(byId("sheet")), area });
});

addEventListener("pointercancel", giveUp);
addEventListener("keydown", (event) => event.key === "Escape" && corner && giveUp());
