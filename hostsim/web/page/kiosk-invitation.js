// What the kiosk says to passers-by, in each language in turn.
"use strict";

/** @param {HTMLElement} host @param {string[]} codes Of languages that are loaded */
Gooselight.createInvitation = (host, codes) => {
  const TURN_MS = 5000;

  const { element, marked, write } = Gooselight;
  let showing = 0;
  let timer = 0;

  /** @param {string} language */
  function leafIn(language) {
    Gooselight.speakIn(language);
    const { title } = Gooselight.editionOf({ board: 0, language });
    const [lead, about] = [element("p", "invitation-lead"), element("p", "invitation-about")];
    const button = element("button", "wax");
    write(lead, "kiosk.invitation");
    write(about, "web.about");
    write(button, "kiosk.touch");
    const leaf = element("div", "", lead, element("h2", "", ...marked(title)), about, button);
    return Object.assign(leaf, { lang: language });
  }

  // They lie one on another, so that the paper has one size in every language.
  const leaves = codes.map(leafIn);
  host.append(...leaves);

  /** @param {number} place */
  function show(place) {
    showing = place % leaves.length;
    leaves.forEach((leaf, n) => (leaf.inert = n !== showing));
    clearTimeout(timer);
    timer = setTimeout(show, TURN_MS, showing + 1);
  }

  return {
    start: (/** @type {string} */ code) => show(codes.indexOf(code)),
    stop: () => clearTimeout(timer),
    language: () => codes[showing],
  };
};
