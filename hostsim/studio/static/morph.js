// Makes the page like a newer copy of it, and leaves the focus, the scrolling and the typing alone.
// An element with data-own belongs to a script. One whose data-fresh changes is scrolled to its top.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */
/** @typedef {(control: Control, wanted: Control) => boolean} IsHeld */

/** @param {Element} old @param {Element} fresh @param {IsHeld} isHeld */
export function morph(old, fresh, isHeld) {
  if (old.getAttribute("data-fresh") !== fresh.getAttribute("data-fresh")) old.scrollTop = 0;
  copyAttributes(old, fresh);
  if (fresh.hasAttribute("data-own")) return;
  if (!old.matches("input, textarea, select")) return morphChildren(old, fresh, isHeld);
  const [control, wanted] = /** @type {Control[]} */ ([old, fresh]);
  const isKept = isHeld(control, wanted) || !control.hasAttribute("data-edit");
  const value = isKept ? control.value : wanted.value;
  if (control instanceof HTMLSelectElement) morphChildren(old, fresh, isHeld);
  if (control.value !== value) control.value = value;
  if (!isKept && control instanceof HTMLInputElement) control.checked = fresh.matches("[checked]");
}

/** @param {Element} old @param {Element} fresh */
function copyAttributes(old, fresh) {
  const isOwn = fresh.hasAttribute("data-own");
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if ((isOwn && !name.startsWith("data-")) || value === old.getAttribute(name)) continue;
    if (name === "value" && old instanceof HTMLInputElement && old.type === "text") continue;
    if (value !== null) old.setAttribute(name, value);
    else if (name !== "open") old.removeAttribute(name);
  }
}

/** @param {Element} old @param {Element} fresh @param {IsHeld} isHeld */
function morphChildren(old, fresh, isHeld) {
  /** @param {Node} node */
  const kindOf = (node) => `${node.nodeName} ${node instanceof Element ? node.id : ""}`;
  const spare = [...old.childNodes];
  const nodes = [...fresh.childNodes].map((wanted) => {
    const place = spare.findIndex((node) => kindOf(node) === kindOf(wanted));
    if (place < 0) return wanted;
    const [node] = spare.splice(place, 1);
    if (node instanceof Element) morph(node, /** @type {Element} */ (wanted), isHeld);
    else if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return node;
  });
  for (const node of spare) node.remove();
  // To move an element takes the focus from it, so the others are moved round that one.
  let next = old.firstChild;
  for (const node of nodes) {
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}
