// Talks to the studio, one request at a time, and keeps the page like the files.
// After each showing, the document gets the event "shown".

import { morph } from "./morph.js";
import { byId, say, warn } from "./notice.js";

const PULSE_MS = 400;
const CLOSED = "The studio is not running. Keep this page open, and start the studio again.";
const TAB = crypto.randomUUID();

/** Controls that hold what the files do not, each with the version that it was typed against. */
export const unsaved = /** @type {Map<Element, string>} */ (new Map());
export const version = () => byId("page").dataset.version ?? "";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let isLost = false;

/** @template T @param {() => Promise<T>} job @returns {Promise<T>} */
export function inTurn(job) {
  waiting++;
  document.body.dataset.busy = "";
  const done = queue.then(job).finally(() => --waiting || delete document.body.dataset.busy);
  queue = done.catch(() => {});
  return done;
}

/**
 * @param {string} path @param {object | File} sent @param {string} seen
 * @returns {Promise<{status: number, text: string}>} The status is 0 if there was no answer.
 */
export async function post(path, sent, seen) {
  const isFile = sent instanceof File;
  const [method, body] = isFile ? ["PUT", sent] : ["POST", JSON.stringify(sent)];
  try {
    const response = await fetch(path, { method, body, headers: { tab: TAB, seen } });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: CLOSED };
  }
}

const retry = () => document.dispatchEvent(new Event("retry"));

/** The files can no longer be shown on this page, which holds something unsaved. */
function keepTyping(/** @type {string} */ address) {
  const text =
    "A file was changed in another program, and cannot be read now. What you typed is not saved " +
    "yet. Put the file right in a new tab, and then come back and try again.";
  if (byId("notice-text").textContent === text) return;
  say(text, { "Put it right": () => (open(address), keepTyping(address)), "Try again": retry });
}

/** Shows an address, or this one anew, and gives true if it could. Call it in turn. */
export async function show(address = location.href) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) return warn(response ? await response.text() : CLOSED);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const [old, page] = [byId("page"), fresh.getElementById("page")];
  if (!page || page.dataset.path !== old.dataset.path) {
    const stranded = [...unsaved.keys()].some((control) => control.isConnected);
    if (stranded && address === location.href) return keepTyping(response.url);
    if (stranded && !confirm("Something that you typed here is not saved. Leave it?")) return;
    unsaved.clear();
    location.assign(response.redirected ? response.url : address);
    return new Promise(() => {}); // nothing more is for this page
  }
  if (address !== location.href) history.pushState(null, "", address);
  keepingFocus(() => morph(old, page, isHeld));
  document.dispatchEvent(new Event("shown"));
  return true;
}

/**
 * The focus stays on the same thing and in sight, or else goes to the work.
 * @param {() => void} change
 */
function keepingFocus(change) {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return change();
  const tick = focused.matches("[type=checkbox]") && focused.getAttribute("value");
  const name = focused.getAttribute("name") ?? "";
  const wasSeen = focused.matches(":focus-visible:not([tabindex='-1'])") && isInSight(focused);
  change();
  // A list of boxes may have a new order, which gives the focused box to another choice.
  const boxes = tick ? [...document.getElementsByName(name)] : [];
  boxes.find((box) => box.getAttribute("value") === tick)?.focus();
  if (document.activeElement === document.body) byId("main").focus();
  else if (wasSeen) document.activeElement?.scrollIntoView({ block: "nearest" });
}

/** Whether all of it is within the window and the work. @param {Element} element */
function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const work = byId("main").getBoundingClientRect();
  return top >= Math.max(0, work.top) && Math.floor(bottom) <= Math.min(innerHeight, work.bottom);
}

/**
 * A space at the end of a text is not saved, and is not taken from under the typist either.
 * @type {import("./morph.js").IsHeld}
 */
function isHeld(control, wanted) {
  const [typed, saved] = [control, wanted].map(({ value }) => value.replace(/\s/g, "").normalize());
  const isTypedIn = control === document.activeElement && control.matches("textarea, [type=text]");
  return unsaved.has(control) || (isTypedIn && typed === saved);
}

/**
 * Does one of the studio's actions, and shows the result.
 * @param {string} path @param {object | File} [sent] @returns {Promise<boolean>} Whether it worked
 * @param {(kept: Record<string, string>) => void} [onDone]
 */
export function act(path, sent = {}, onDone = () => {}) {
  const seen = version();
  return inTurn(async () => {
    const { status, text } = await post(path, sent, seen);
    if (status !== 200) {
      if (status) await show();
      warn(status === 409 ? `${text} Look at it now, and try again.` : text);
      return false;
    }
    const { said, go, focus, kept } = JSON.parse(text);
    if (go) sessionStorage.setItem("reply", JSON.stringify({ said, focus }));
    await show(go || location.href);
    sessionStorage.removeItem("reply");
    finish({ said, focus });
    if (kept) warn(said);
    onDone(kept ?? {});
    return true;
  });
}

/** @param {{said?: string, focus?: string}} reply */
export function finish({ said = "", focus = "" }) {
  say(said);
  const element = focus ? document.getElementById(focus) : null;
  for (let up = element; up; up = up.parentElement) up.closest("details")?.setAttribute("open", "");
  element?.focus();
  if (element instanceof HTMLInputElement) element.select();
}

async function takePulse() {
  const pulse = await fetch("/pulse").then(
    (response) => response.text(),
    () => null,
  );
  if (!isLost && pulse === null) warn(CLOSED);
  if (isLost && pulse !== null) {
    say("The studio is back.");
    retry();
  }
  isLost = pulse === null;
  if (pulse && !waiting && pulse !== byId("page").dataset.pulse) await inTurn(() => show());
}

export async function watch() {
  while (!("closed" in document.body.dataset)) {
    await takePulse();
    await new Promise((resume) => setTimeout(resume, PULSE_MS));
  }
}
