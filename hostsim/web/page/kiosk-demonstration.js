// The table as a demonstration plays it: slowly, and with no card or answer given away.
"use strict";

/** Begins one. @param {GameTable} table @param {string[]} rules @returns {GameTable} */
Gooselight.demonstrationOn = (table, rules) => {
  const PLAYERS = 3;
  const SLOWER = 1.6;

  let drewCard = false;

  function throwDice() {
    const thrown = table.throw();
    const moves = [...thrown.moves];
    drewCard = false;
    for (let card = table.view().card; card?.drawn; card = table.view().card) {
      const guess = Math.floor(Math.random() * card.choices.length);
      moves.push(...table.answer(card.drawn === "asked" ? guess : null).moves);
      drewCard = true;
    }
    return { ...thrown, moves: moves.map((move) => ({ ...move, ms: move.ms * SLOWER })) };
  }

  function view() {
    const now = table.view();
    if (!drewCard || !now.card) return now;
    const headline = Gooselight.titleOfSquare(now, now.card.square ?? 0);
    return { ...now, card: { ...now.card, headline, sentences: [], aside: "" } };
  }

  table.begin(0, rules, PLAYERS);
  const mustLandExactly = table.mustLandExactly.bind(table);
  // A game that nobody presses asks no more of its table than these.
  return /** @type {GameTable} */ ({ throw: throwDice, view, mustLandExactly });
};
