/** The rules in force, and the squares that have names, with their pictures and stories. */
"use strict";

/** @returns {HTMLElement[]} */
Gooselight.rulesOf = (view) => {
  const { element, say, stopped, closeUp } = Gooselight;
  const { title, credit, paragraphs, rules, names, stories } = Gooselight.editionOf(view);

  function ruleOf({ number, lead, body }) {
    const opening = [number ? `${number}.` : "", lead && stopped(lead)].filter(Boolean).join(" ");
    return element("p", "rule", element("b", "", opening), " ", body);
  }

  function entryOf([square, name]) {
    const place = say("display.square", { n: square });
    const words = element("p", "", element("b", "", name), " ", element("small", "", place));
    if (stories[square]) words.append(" ", element("i", "", stories[square]));
    return element("li", "", closeUp(view, square), words);
  }

  const inForce = rules[[...view.rules].sort().join("+")] ?? rules[""];
  return [
    element("h3", "", title),
    ...inForce.map((index) => ruleOf(paragraphs[index])),
    element("h3", "", say("web.squares")),
    element("ul", "squares", ...Object.entries(names).map(entryOf)),
    element("p", "credit", credit),
  ];
};
