/** The rules in force, and the squares that have names, with their pictures and stories. */
"use strict";

/** @param {GameTable} table @param {BoardView} view @returns {HTMLElement[]} */
Gooselight.rulesOf = (table, view) => {
  const { element, stopped, closeUp, marked, say, aimOf } = Gooselight;
  const { title, credit, paragraphs, rules, named } = Gooselight.editionOf(view);

  /** @param {{number: number, lead: string, body: string}} paragraph */
  function ruleOf({ number, lead, body }) {
    const opening = [number ? `${number}.` : "", lead && stopped(lead)].filter(Boolean).join(" ");
    return element("p", "rule", element("b", "", ...marked(opening)), " ", ...marked(body));
  }

  /** @param {{square: number, lead: string, story: string}} entry */
  function entryOf({ square, lead, story }) {
    const words = element("p", "", element("b", "", ...marked(lead)));
    if (story) words.append(" ", element("i", "", ...marked(story)));
    return element("li", "", closeUp(view, square), words);
  }

  const heading = element("h3");
  Gooselight.write(heading, "web.squares");
  /** @type {number[]} */
  const inForce = rules[Gooselight.rulesKey(view)] ?? rules[""];
  return [
    element("h3", "", ...marked(title)),
    element("p", "rule", ...marked(`${say("web.about")} ${aimOf(table, view)}`)),
    ...inForce.map((index) => ruleOf(paragraphs[index])),
    heading,
    element("ul", "squares", ...named.map(entryOf)),
    element("p", "credit", ...marked(credit)),
  ];
};
