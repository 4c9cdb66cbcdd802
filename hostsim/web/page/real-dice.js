// Asks what the players' own dice show. Closing the dialog abandons a half-entered throw.
"use strict";

/** @param {Dialogs} dialogs @param {(dice: number[]) => void} onThrow */
Gooselight.createRealDice = (dialogs, onThrow) => {
  const { byId, element, say, write } = Gooselight;

  /** @type {number[]} 0 for a die that is yet to be chosen. */
  let faces = [];
  /** @type {HTMLElement[][]} */
  let buttons = [];

  /** @param {number} die @param {number} face */
  function choose(die, face) {
    if (!buttons[die]?.[face - 1]) return;
    faces[die] = face;
    buttons[die].forEach((each, n) => each.setAttribute("aria-pressed", String(n + 1 === face)));
    if (faces.includes(0)) return write(byId("dice-status"), "web.dice_more");
    dialogs.close();
    onThrow(faces);
  }

  /** @param {number} die @param {number} face */
  function buttonFor(die, face) {
    const button = element("button", "", Gooselight.die(face));
    button.setAttribute("aria-label", String(face));
    button.setAttribute("aria-pressed", "false");
    button.addEventListener("click", () => choose(die, face));
    return button;
  }

  /** @param {TableView} view */
  function ask({ sides, game }) {
    faces = sides.map(() => 0);
    buttons = sides.map((length, die) => Array.from({ length }, (_, n) => buttonFor(die, n + 1)));
    const groups = buttons.map((row, die) => {
      const legend = element("legend", "", say("web.die", { at: die + 1 }) || String(die + 1));
      legend.hidden = sides.length === 1;
      return element("fieldset", "", legend, element("div", "", ...row));
    });
    const who = Gooselight.badged(game?.next, game?.seats);
    byId("dice-heading").replaceChildren(...Gooselight.prose(who, game?.seats));
    byId("faces").replaceChildren(...groups);
    write(byId("dice-status"), "web.dice_ask");
    dialogs.open("dice");
  }

  /** For the first die that has none. @param {number} face */
  const enter = (face) => choose(faces.indexOf(0), face);

  return { ask, enter };
};
