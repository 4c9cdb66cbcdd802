/** The story of the game, with the newest throw at the top. */
"use strict";

/** @param {HTMLElement} list */
Gooselight.createHistory = (list) => {
  const { element, prose } = Gooselight;
  let told = [];

  function show({ history, game }) {
    let kept = 0;
    while (kept < told.length && told[kept] === history[kept]) kept++;
    for (let n = kept; n < told.length; n++) list.firstChild.remove();
    for (const paragraph of history.slice(kept)) {
      list.prepend(element("li", "", ...prose(paragraph, game?.seats)));
    }
    told = history;
  }

  return { show };
};
