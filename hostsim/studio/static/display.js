// Keeps templates/display.html showing the text that has the focus, as it is typed.

import { valuesOf } from "./fields.js";
import { byId } from "./notice.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */
/** @typedef {{path: string, lines: string[]}} Picture */
/** @typedef {{caption: string, pictures: Picture[], mistakes: string[], doubts: string[]}} Preview */

const BOXES = "main :is(textarea, [type=text])[data-edit]";
const LONGEST = 2000; // characters: several times what any page holds, and few enough for an address
const TRIED = 4; // of a page's boxes, in search of one to show before any has had the focus
/** @type {Preview} */
const BLANK = { caption: "", pictures: [{ path: "", lines: [] }], mistakes: [], doubts: [] };

/** @type {Box | null} */
let followed = null;
/** @type {Box | null} It stays on show while the focus is in a text that the display never has. */
let shown = null;
let isAsking = false;
let isStale = false;

/** @param {Box} box @returns {Promise<Preview | null>} None, if the display never shows it. */
async function previewOf(box) {
  const place = [...document.getElementsByName(box.name)].indexOf(box);
  const text = box.value.slice(0, LONGEST);
  const query = new URLSearchParams({ ...valuesOf(box), at: box.name, box: `${place}`, text });
  const response = await fetch(`/write/display?${query}`);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @returns {Promise<Preview>} */
async function wanted() {
  const first = /** @type {Box[]} */ ([...document.querySelectorAll(BOXES)].slice(0, TRIED));
  for (const box of [followed, shown, ...first]) {
    const preview = box?.isConnected && (await previewOf(box));
    if (!preview) continue;
    shown = box;
    return preview;
  }
  return { ...BLANK, caption: "Click a text, to see it on the table's display." };
}

/** @param {Preview} preview */
function draw({ caption, pictures, mistakes, doubts }) {
  const template = /** @type {HTMLTemplateElement} */ (byId("display-page"));
  const pages = pictures.map(({ path, lines }) => {
    const page = /** @type {Element} */ (template.content.children[0].cloneNode(true));
    page.setAttribute("aria-label", `The display shows: ${lines.join(" ") || "nothing"}`);
    page.children[0].setAttribute("d", path);
    return page;
  });
  byId("display-pages").replaceChildren(...pages);
  byId("display-caption").textContent = caption;
  const notes = [...mistakes, ...doubts].map((textContent, place) => {
    const className = place < mistakes.length ? "mistake" : "doubt";
    return Object.assign(document.createElement("p"), { textContent, className });
  });
  // A screen reader would say them again at every key.
  if (byId("display-notes").textContent !== [...mistakes, ...doubts].join("")) {
    byId("display-notes").replaceChildren(...notes);
  }
}

/** One request at a time, and then one for whatever was typed meanwhile. */
async function refresh() {
  isStale = true;
  if (isAsking) return;
  isAsking = true;
  while (isStale && byId("display")) {
    isStale = false;
    const preview = await wanted().catch(() => ({ ...BLANK, caption: "It cannot be drawn now." }));
    if (byId("display")) draw(preview);
  }
  isAsking = false;
}

/** @param {Event} event */
function follow({ target }) {
  if (!(target instanceof Element) || !target.matches(BOXES)) return;
  followed = /** @type {Box} */ (target);
  refresh();
}

addEventListener("focusin", follow);
addEventListener("input", follow);
document.addEventListener("shown", refresh);
if (document.activeElement?.matches(BOXES)) followed = /** @type {Box} */ (document.activeElement);
refresh();
