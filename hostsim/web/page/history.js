// The story of the game, with the newest turn at the top. Each opens to its whole explanation.
"use strict";

/** @param {GameTable} table */
Gooselight.showHistory = (table) => {
  const { byId, element, prose } = Gooselight;
  const { history, game } = table.view();

  /** @param {string} text */
  const paragraphOf = (text) => element("p", "", ...prose(text, game?.seats));

  const turns = history.map((told, turn) => {
    const [summary, whole] = [element("summary", "", ...prose(told, game?.seats)), element("div")];
    summary.addEventListener("click", () => whole.append(...table.explain(turn).map(paragraphOf)), {
      once: true,
    });
    return element("li", "", element("details", "", summary, whole));
  });
  byId("turns").replaceChildren(...turns.reverse());
  const hint = turns.length ? "web.story_hint" : "display.nothing_to_explain";
  Gooselight.write(byId("history-hint"), hint);
};
