// Says what has happened, at the foot of the window and to a screen reader.

const FADING_MS = 6000;
let timer = 0;
/** @type {HTMLElement | null} What had the focus as the notice came, and gets it back. */
let opener = null;

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} text Nothing, to put the notice away
 * @param {Record<string, () => void>} [answers] With these it is a warning, and stays
 */
export function say(text, answers) {
  clearTimeout(timer);
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  if (!byId("notice").contains(focused)) opener = focused === document.body ? null : focused;
  else (opener?.isConnected ? opener : byId("main")).focus();
  byId("notice-text").textContent = byId("spoken").textContent = text;
  byId("notice").hidden = !text;
  byId("notice").classList.toggle("is-warning", Boolean(answers));
  byId("notice-buttons").replaceChildren(
    ...Object.entries(answers ?? {}).map(([words, answer]) => {
      const button = Object.assign(document.createElement("button"), { textContent: words });
      button.addEventListener("click", () => (say(""), answer()));
      return button;
    }),
  );
  if (!answers) timer = setTimeout(() => say(""), FADING_MS);
}

/** @param {string} text */
export const warn = (text) => say(text, { Close() {} });
