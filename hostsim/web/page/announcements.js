// What the title says, the card when it has no turn to tell, and the big button.
"use strict";

(() => {
  const { say, badged, shapeOf } = Gooselight;
  const BLANK = {
    ...{ headline: "", sentences: [], aside: "", square: null, foot: "", drawn: "" },
    ...{ columns: [], choices: [], dice: [], marked: null },
  };
  const LABELS = {
    throw: "web.throw_for",
    jester: "web.throw_for",
    hurry: "web.hurry",
    asked: "web.choose",
    read: "web.go_on",
    verdict: "web.go_on",
    moving: "web.skip",
  };

  /** All that card.js needs. @param {object} card */
  const wholeCard = (card) => ({ ...BLANK, ...card, numbered: true });

  /** @param {GameTable} table @param {BoardView} view */
  function aimOf(table, view) {
    const key = table.mustLandExactly(view.board, view.rules) ? "web.win_exactly" : "web.win_reach";
    return say(key, { last: shapeOf(view).last });
  }

  /** @param {Standings} game */
  function resultOf({ winner, seats }) {
    if (winner === null) return say("display.no_winner");
    return say("display.wins", { who: badged(winner, seats) });
  }

  /** @param {GameTable} table @param {TableView} view */
  function cardOf(table, view) {
    if (view.card?.drawn) return view.card;
    if (view.game?.over) return { ...view.card, headline: resultOf(view.game) };
    if (view.card) return { ...view.card, dice: view.dice };
    return {
      headline: Gooselight.editionOf(view).title,
      sentences: [aimOf(table, view)],
      aside: say("web.look_hint"),
      square: shapeOf(view).last,
    };
  }

  /** @param {TableView} view @param {GameStep} step @param {boolean} usesRealDice */
  function labelOf(view, step, usesRealDice) {
    const { seats, next } = /** @type {Standings} */ (view.game);
    if (step === "over") return say(shapeOf(view).counters ? "display.tally" : "display.another");
    const who = badged(next ?? 0, seats);
    return say(step === "throw" && usesRealDice ? "web.enter_for" : LABELS[step], { who }) || who;
  }

  /** @param {BoardView} view */
  function showTitle(view) {
    const { title } = Gooselight.editionOf(view);
    document.title = title;
    Gooselight.byId("title").replaceChildren(...Gooselight.marked(title));
  }

  Object.assign(Gooselight, { showTitle, wholeCard, aimOf, resultOf, cardOf, labelOf });
})();
