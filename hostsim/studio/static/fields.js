// Saves each control that has data-edit as it is changed. Nothing typed is dropped without a word.

import { say, warn } from "./notice.js";
import { inTurn, post, show, unsaved, version } from "./server.js";

/** @typedef {import("./morph.js").Control} Control */

const TYPING_MS = 300;

/** @type {Map<Control, number>} Those that have been changed and not yet sent, with their timers. */
const due = new Map();

/** The values in data-with, of the element and of all that it is in. @param {Element} element */
export function valuesOf(element) {
  const values = {};
  for (let up = /** @type {Element | null} */ (element); up; up = up.parentElement) {
    Object.assign(values, { ...JSON.parse(up.getAttribute("data-with") ?? "{}"), ...values });
  }
  return values;
}

/** Of it and of any others with its name. @param {Control} control */
function textsOf(control) {
  const group = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.getElementsByName(control.name)
  );
  const isTicked = ["checkbox", "radio"].includes(control.type);
  return [...group].filter((each) => !isTicked || each.checked).map((each) => each.value);
}

/** @param {Control} control */
function save(control) {
  clearTimeout(due.get(control));
  due.delete(control);
  const drop = () => forget(control);
  if (control.validity.badInput) {
    refuse(control);
    return say("That is not a number.", { "Put it back": drop });
  }
  const sent = { ...valuesOf(control), at: control.name, texts: textsOf(control) };
  const seen = unsaved.get(control) ?? version();
  inTurn(async () => {
    const { status, text } = await post(control.dataset.edit ?? "", sent, seen);
    if (status === 200) {
      if (refused.delete(control)) say("");
      if (String(textsOf(control)) === String(sent.texts)) unsaved.delete(control);
      return show();
    }
    const again = () => (unsaved.set(control, status === 409 ? "" : seen), save(control));
    const typed = `“${sent.texts.join(", ").slice(0, 80)}” is not saved.`;
    refuse(control);
    if (!status) warn(`${text} What you typed is saved then.`);
    else if (status === 409) say(`${text} Your ${typed}`, { "Keep mine": again, "Take theirs": drop });
    else say(`${text} That is not saved.`, { "Try again": again, "Put it back": drop });
  });
}

/** @type {Set<Control>} */
const refused = new Set();

/** @param {Control} control */
function refuse(control) {
  refused.add(control);
  markRefused();
}

/** The files know nothing of these, so each showing wipes the marks. */
function markRefused() {
  const verdict = document.getElementById("verdict");
  for (const control of [...refused].filter((each) => each.isConnected)) {
    control.setAttribute("aria-invalid", "true");
    verdict?.replaceChildren("Not all saved");
    verdict?.setAttribute("class", "verdict has-mistakes");
    document.getElementById("unsaved")?.removeAttribute("hidden");
  }
}

/**
 * When a list closes up, a box passes to the next entry, and what it held must not go with it.
 * @param {{at?: string}} removed With no address, any list may have changed
 */
export function forgetRefused({ at = "[]" }) {
  const list = at.replace(/(, \d+)?]$/, "");
  for (const control of refused) if (control.name.startsWith(list)) forget(control);
}

/** @param {Control} control */
function forget(control) {
  unsaved.delete(control);
  refused.delete(control);
  inTurn(() => show());
}

/** Sends whatever is waiting for its typist to pause. */
export function saveAll() {
  for (const control of [...due.keys()]) save(control);
}

export function listen() {
  /** @param {Event} event */
  const changed = ({ target, type }) => {
    const control = /** @type {Control} */ (target);
    if (!control.matches("[data-edit]")) return;
    if (type === "change") return void (due.has(control) && save(control));
    if (!unsaved.has(control)) unsaved.set(control, version());
    clearTimeout(due.get(control));
    // Half a number, or half a list of them, means something else. It waits to be finished.
    const isText = control.closest(".is-string, .source");
    due.set(control, isText ? setTimeout(save, TYPING_MS, control) : 0);
  };
  addEventListener("input", changed);
  addEventListener("change", changed);
  addEventListener("focusout", saveAll);
  document.addEventListener("shown", markRefused);
  document.addEventListener("retry", () => {
    for (const control of unsaved.keys())
      if (control.isConnected) save(/** @type {Control} */ (control));
  });
  addEventListener("beforeunload", (event) => {
    saveAll();
    if ([...unsaved.keys()].some((control) => control.isConnected)) event.preventDefault();
  });
}
