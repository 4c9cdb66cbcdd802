// Starts a page. Anything with data-do does that action, with the values in data-with.

import { forgetRefused, listen, saveAll, valuesOf } from "./fields.js";
import { byId, say, warn } from "./notice.js";
import { act, finish, inTurn, show, watch } from "./server.js";

/** @type {Set<Element>} So that a double click acts once. */
const acting = new Set();

/** @param {Element} element @param {object} [more] */
async function perform(element, more = {}) {
  if (acting.has(element)) return;
  saveAll();
  if (!element.matches("#undo, #redo")) acting.add(element);
  element.closest("details[data-closes]")?.removeAttribute("open");
  const [path, values] = [element.getAttribute("data-do") ?? "", { ...valuesOf(element), ...more }];
  await act(path, values, (kept) => {
    if (/\/(remove|undo|redo)$/.test(path)) forgetRefused(values);
    if (!(element instanceof HTMLFormElement)) return;
    element.reset();
    for (const [name, text] of Object.entries(kept)) element[name].value = text;
    keepDrafts();
  });
  acting.delete(element);
}

/** @param {Element} link @param {boolean} byKey */
function follow(link, byKey) {
  const address = new URL(link.getAttribute("href") ?? "", location.href);
  saveAll();
  document.getElementById("findings")?.hidePopover();
  inTurn(async () => {
    if (!(await show(address.href))) return;
    const then = byKey ? link.getAttribute("data-then") : "";
    finish({ focus: decodeURIComponent(address.hash.slice(1)) || then || "" });
  });
}

addEventListener("click", (event) => {
  const element = /** @type {Element} */ (event.target).closest("a[href], button[data-do]");
  if (!element || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (element.matches("[target], [download], .skip")) return;
  event.preventDefault();
  if (element.matches("[data-do]")) perform(element);
  else follow(element, event.detail === 0);
});

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  perform(form, Object.fromEntries(new FormData(form, event.submitter)));
});

// A file's input has data-upload, the address that takes it, and data-most, in bytes.
addEventListener("change", async (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const [file, most] = [input.files?.[0], Number(input.dataset.most)];
  if (!file || !input.dataset.upload) return;
  if (file.size > most) warn(`${file.name} is larger than ${most / 1e6} MB, the limit.`);
  else {
    const query = new URLSearchParams({ ...valuesOf(input), name: file.name });
    say(`Reading ${file.name}…`, {});
    await act(`${input.dataset.upload}?${query}`, file);
  }
  input.value = "";
});

addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return walk(event, target);
  if (key === "s") {
    event.preventDefault();
    saveAll();
    say("Every change is saved as you make it.");
  } else if (
    (key === "z" || key === "y") &&
    !target.matches("textarea, [type=text], [type=number]")
  ) {
    event.preventDefault();
    perform(byId(key === "y" || event.shiftKey ? "redo" : "undo"));
  }
});

/**
 * The arrow keys go along the track, and among the pictures.
 * @param {KeyboardEvent} event @param {Element} target
 */
function walk(event, target) {
  const kind = [".board-map .square", ".all-pictures button"].find((each) => target.matches(each));
  if (!kind) return;
  const stops = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(kind)]);
  const grid = target.closest(".all-pictures");
  const down = grid ? getComputedStyle(grid).gridTemplateColumns.split(" ").length : -1;
  /** @type {Record<string, number>} */
  const steps = { ArrowRight: 1, ArrowUp: -down, ArrowLeft: -1, ArrowDown: down };
  Object.assign(steps, { End: Infinity, Home: -Infinity }, !grid && { PageUp: 10, PageDown: -10 });
  if (!steps[event.key]) return;
  event.preventDefault();
  const place = stops.findIndex((stop) => stop === target) + steps[event.key];
  const next = stops[Math.max(0, Math.min(stops.length - 1, place))];
  for (const stop of stops) stop.tabIndex = stop === next ? 0 : -1;
  next.focus();
}

// A page that the browser has kept for Back had stopped all its work to leave.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("popstate", () => inTurn(() => show()));

/** A box with data-draft is in no file, so this tab keeps its text from page to page. */
const drafts = () =>
  /** @type {NodeListOf<HTMLTextAreaElement>} */ (document.querySelectorAll("[data-draft]"));
function keepDrafts() {
  for (const box of drafts()) sessionStorage.setItem(box.id, box.value);
}
function restoreDrafts() {
  for (const box of drafts()) box.value ||= sessionStorage.getItem(box.id) ?? "";
}
addEventListener("input", keepDrafts);
document.addEventListener("shown", restoreDrafts);

restoreDrafts();
listen();
const reply = JSON.parse(sessionStorage.getItem("reply") ?? "{}");
sessionStorage.removeItem("reply");
finish({ said: reply.said, focus: reply.focus || decodeURIComponent(location.hash.slice(1)) });
document.body.dataset.ready = "";
watch();
