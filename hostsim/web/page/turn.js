// Performs a turn that the table has already played: the dice roll, and then the markers move.
"use strict";

Gooselight.createPerformer = ({ board, showCard, play }) => {
  const TUMBLES_MS = [60, 60, 70, 80, 100, 130];
  const RESTING_MS = 450;
  /** @type {Move["tune"]} */
  const RATTLE = [440, 0, 587, 0, 392].map((hertz) => [hertz, hertz ? 12 : 30]);

  let still = false;
  let hurried = false;
  let wake = () => {};

  /** @param {number} ms @returns {Promise<void>} */
  const pause = (ms) =>
    new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, ms);
    });

  /** @param {TableView} view As it was before the throw @param {Thrown} thrown */
  async function roll(view, { seat, dice }) {
    const who = Gooselight.badged(seat, view.game?.seats);
    board.focusOn(null);
    for (const ms of still ? [] : TUMBLES_MS) {
      const faces = view.sides.map((sides) => 1 + Math.floor(Math.random() * sides));
      showCard(view, { headline: who, dice: faces, tumbling: true });
      play(RATTLE);
      await pause(ms);
      if (hurried) return;
    }
    showCard(view, { headline: who, dice });
    await pause(RESTING_MS);
  }

  /** @param {Move[]} moves */
  async function walk(moves) {
    for (const move of moves) {
      if (hurried || move.kind === "win") break;
      play(move.tune);
      await board.move(move);
    }
    // The fanfare belongs to the card that names the winner, and nothing hurries it.
    const win = moves.find(({ kind }) => kind === "win");
    if (win) play(win.tune);
  }

  return {
    roll,
    walk,
    begin: () => (hurried = false),
    hurry() {
      hurried = true;
      play([]);
      wake();
      board.finish();
    },
    setStill(wanted) {
      still = wanted;
      board.setStill(wanted);
    },
  };
};
