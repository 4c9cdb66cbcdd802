// Marks the squares of a scan, by pointer or by keyboard, and says what to do next.

import { Marks, onPicture } from "./marks.js";
import { byId, say, warn } from "./notice.js";
import { ScanView } from "./scan-view.js";
import { inTurn, post, version } from "./server.js";

/** @typedef {import("./scan-view.js").Centre} Centre */
/**
 * @typedef {{tiles: import("./scan-view.js").Tiles, centres: Centre[], crowded: number[],
 *   names: Record<number, string>, start: number, wanted: number | null, most: number,
 *   width: number, led: number}} State
 */

const NUDGE_MM = 0.25;
const CROSSHAIR_PIXELS = 4;
const SHIFTED = 8; // times as far
const ZOOM = 0.6; // doublings
/** @type {Record<string, Centre>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const TOOL_KEYS = {
  i: "insert",
  Insert: "insert",
  Delete: "delete",
  Backspace: "delete",
  h: "hide",
  "+": "in",
  "=": "in",
  "-": "out",
  0: "whole",
  Home: "whole",
};

const marks = new Marks();
/** @type {State} */
let state;
/** @type {ScanView | null} */
let view = null;
/** @type {number | null} */
let chosen = null;
/** @type {Centre | null} */
let pointer = null;
/** @type {Centre} */
let crosshair = [0.5, 0.5];
/** @type {"mark" | "insert" | "hide"} */
let mode = "mark";
let nudges = "";
let isLonger = false; // than the game whose rules it borrows

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (byId(id));
const shape = () => state.tiles.size[0] / state.tiles.size[1];
const isFull = () => marks.centres.length >= state.most;
/** @param {number} index */
const labelOf = (index) => String(state.start + index || "Start");

/** How many squares on the next click is. */
function step() {
  const count = marks.centres.length;
  const said = Math.floor(control("next-number").valueAsNumber) - state.start - count + 1;
  const left = (state.wanted && count < state.wanted ? state.wanted : state.most) - count;
  if (!count) return 1;
  if (said > 0) return Math.min(said, state.most - count);
  return Math.min(Number(control("every").value), left);
}

/** @returns {string[]} Above the heading, the heading, and below it */
function task() {
  const [count, wanted] = [marks.centres.length, state.wanted];
  const number = state.start + count + step() - 1;
  if (mode === "hide") return ["The marks are", "Hidden", "Click the print to see them again."];
  if (mode === "insert")
    return ["Click the middle of", "The missed square", "Those after it are renumbered."];
  if (chosen !== null) {
    const name = state.start + chosen ? `Square ${labelOf(chosen)}` : "The start";
    return ["You have chosen", name, "Drag it, nudge it with the arrow keys, or delete it."];
  }
  if (wanted && count > wanted)
    return ["Delete what is", "Not a square", `This board ends at ${labelOf(wanted - 1)}.`];
  if (count === wanted || isFull()) {
    const advice =
      "Now look round the track, and drag any mark that is not in its square’s middle.";
    return ["Every square is marked", "Complete", advice];
  }
  if (!number)
    return [
      "First click",
      "The start",
      "Where the pieces wait. If the print has no start, click beside square 1.",
    ];
  const ending = !wanted && count > 2 ? "After the last square, go on to the rules." : "";
  const advice = ending || "Roll the wheel to zoom, and drag the print to slide it.";
  return ["Click the middle of", `Square ${number}`, state.names[number] || advice];
}

function draw() {
  if (!view) return;
  const { centres, clicked } = marks;
  if (chosen !== null && chosen >= centres.length) chosen = null;
  const shown = centres.map((centre, index) => {
    const kinds = {
      start: index === 0,
      filled: index > clicked[0] && !clicked.includes(index),
      chosen: index === chosen,
      crowded: state.crowded.includes(index),
    };
    return {
      centre,
      label: labelOf(index),
      kinds: Object.entries(kinds).flatMap(([kind, is]) => (is ? [kind] : [])),
    };
  });
  view.showMarks(shown, state.led / state.width);
  task().forEach((words, line) => {
    const element = byId(`task-${["lead", "heading", "note"][line]}`);
    if (element.textContent !== words) element.textContent = words;
  });
  for (const tool of ["insert", "hide"]) byId(`tool-${tool}`).ariaPressed = String(mode === tool);
  byId("tool-delete").ariaDisabled = String(chosen === null);
  byId("scan").classList.toggle("is-hiding", mode === "hide");
  view.showCrosshair(chosen === null ? crosshair : centres[chosen]);
  aim(pointer);
}

/** @param {Centre} centre */
const isOnPicture = (centre) => centre.every((part) => part >= 0 && part <= 1);

/** @param {Centre | null} centre */
function aim(centre) {
  pointer = centre;
  if (!centre || !isOnPicture(centre) || isFull() || mode === "hide")
    return view?.showAim(null, "", []);
  const { centres } = marks;
  const index = mode === "insert" ? marks.gapFor(centre, shape()) : centres.length;
  const way = [centres[index - 1], centre, centres[index]].filter(Boolean);
  view?.showAim(centre, labelOf(mode === "insert" ? index : index + step() - 1), way);
}

/** @param {number | null} index */
function choose(index) {
  [chosen, nudges, pointer] = [index, crypto.randomUUID(), null];
  if (index !== null) crosshair = marks.centres[index];
  draw();
}

/** @param {Centre} centre */
function click(centre) {
  const isBeyond = mode === "mark" && marks.centres.length === state.wanted && !isFull();
  if (isBeyond && !isLonger && isOnPicture(centre)) {
    const last = labelOf(marks.centres.length - 1);
    const lengthen = () => ((isLonger = true), click(centre));
    const question = `These rules end at square ${last}. Has your print more squares?`;
    return say(question, { "Yes, add this one": lengthen, No() {} });
  }
  if (mode !== "hide" && isOnPicture(centre)) {
    if (isFull()) {
      say(
        `The track ends at square ${labelOf(state.most - 1)}. To add a square, first delete one, or raise the number under “More about the print”.`,
      );
    } else if (mode === "insert") marks.insert(marks.gapFor(centre, shape()), centre);
    else marks.add(centre, step());
    [control("next-number").value, crosshair] = ["", centre];
  }
  mode = "mark";
  choose(null);
}

/** @type {Record<string, () => void>} */
const TOOLS = {
  insert: () => ((mode = mode === "insert" ? "mark" : "insert"), choose(null)),
  hide: () => ((mode = mode === "hide" ? "mark" : "hide"), choose(null)),
  delete() {
    if (chosen === null) return say("First click the mark that is to go.");
    marks.delete(chosen);
    choose(null);
  },
  in: () => zoom(ZOOM),
  out: () => zoom(-ZOOM),
  whole: () => view?.fit(),
};

/** @param {number} by */
function zoom(by) {
  view?.zoom(by, chosen === null ? pointer : marks.centres[chosen]);
}

/** Moves the chosen mark, or else the crosshair. @param {Centre} way @param {number} times */
function nudge([dx, dy], times) {
  if (!view) return;
  const by = times * (chosen === null ? CROSSHAIR_PIXELS / view.width : NUDGE_MM / state.width);
  const [x, y] = chosen === null ? crosshair : marks.centres[chosen];
  crosshair = onPicture([x + dx * by, y + dy * by * shape()]);
  if (chosen === null) pointer = crosshair;
  else marks.move(chosen, crosshair, nudges);
  view.reveal(crosshair);
  draw();
}

/** As a click at the crosshair, which chooses a mark that is there. */
function enter() {
  const reach = (2 * CROSSHAIR_PIXELS) / (view?.width ?? 1);
  const there = marks.centres.findIndex(
    ([x, y]) => Math.hypot(x - crosshair[0], (y - crosshair[1]) / shape()) < reach,
  );
  if (chosen !== null) choose(null);
  else if (there >= 0 && mode === "mark") choose(there);
  else click(crosshair);
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [{ key, code }, count] = [event, marks.centres.length];
  // A Greek or Russian keyboard has no I or H, so its keys go by their places.
  const letter = /^[^ -~]$/.test(key) ? code.replace("Key", "") : key;
  const tool = TOOL_KEYS[key] ?? TOOL_KEYS[letter.toLowerCase()];
  if (tool) TOOLS[tool]();
  else if (key === "Escape") ((mode = "mark"), choose(null));
  else if (event.target !== byId("scan")) return;
  else if (ARROWS[key]) nudge(ARROWS[key], event.shiftKey ? SHIFTED : 1);
  else if (key === "Enter" || key === " ") enter();
  else if (count && (key === "PageUp" || key === "PageDown")) {
    choose((key === "PageDown" ? (chosen ?? -1) + 1 : (chosen ?? 0) + count - 1) % count);
    view?.reveal(crosshair);
  } else return;
  event.preventDefault();
  byId("desk").classList.add("is-by-key");
}

/** @param {HTMLElement} desk */
function equip(desk) {
  for (const [name, use] of Object.entries(TOOLS)) byId(`tool-${name}`).onclick = use;
  desk.onkeydown = press;
  desk.onpointerdown = () => desk.classList.remove("is-by-key");
  desk.onkeyup = ({ key }) => void (key === "Tab" && desk.classList.add("is-by-key"));
  return new ScanView(byId("scan"), state.tiles, {
    click,
    point: aim,
    choose,
    move: (index, centre) => (marks.move(index, centre), choose(index)),
  });
}

function takeUp() {
  const desk = document.getElementById("desk");
  if (desk) state = JSON.parse(desk.dataset.state ?? "");
  if (
    view &&
    !(desk?.contains(view.map.getContainer()) && view.tiles.edition === state.tiles.edition)
  ) {
    view.map.remove();
    view = null;
  }
  if (!desk) return;
  marks.adopt(state.centres);
  view ??= equip(desk);
  draw();
}

async function finish() {
  const { status, text } = await post("/board/done", {}, version());
  if (status && status !== 200) return warn(text);
  document.body.dataset.closed = "";
  byId("farewell").hidden = false;
  byId("farewell").focus();
}

addEventListener("click", ({ target }) => target === byId("done") && inTurn(finish));
addEventListener("input", draw);
addEventListener("beforeunload", (event) => marks.isAhead && event.preventDefault());
document.addEventListener("shown", takeUp);
takeUp();
