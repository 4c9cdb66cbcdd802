// The standings, with the leader first. After the game's end they are its tally.
"use strict";

/** @param {TableView} view */
Gooselight.showTally = (view) => {
  const { byId, element, say, prose, marked } = Gooselight;
  const game = /** @type {Standings} */ (view.game);
  const { seats, over, winner } = game;
  const hasPurses = Gooselight.shapeOf(view).counters;

  /** @param {string} scope @param {...(Node | string)} text */
  const heading = (scope, ...text) => Object.assign(element("th", "", ...text), { scope });
  /** @param {string | number} text */
  const cell = (text) => element("td", "", ...marked(String(text)));
  /** @param {HTMLElement[]} cells */
  const row = (...cells) => element("tr", "", ...cells.slice(0, hasPurses ? 3 : 2));
  /** @param {number} seat */
  const progress = (seat) => (seat === winner ? 1e6 : seats[seat].out ? -1 : seats[seat].square);

  const columns = ["web.players", "display.square_column", "display.counters_column"];
  const rows = [...seats.keys()]
    .sort((one, other) => progress(other) - progress(one))
    .map((seat) => {
      const { square, counters, out } = seats[seat];
      return row(
        heading("row", ...prose(Gooselight.badged(seat, seats), seats)),
        cell(out ? say("display.out") : square),
        cell(counters < 0 ? Gooselight.purseOf(counters) : counters),
      );
    });
  const head = row(...columns.map((key) => heading("col", ...marked(say(key)))));
  const pool = row(heading("row", ...marked(say("display.pool"))), cell(""), cell(game.pool));
  const title = over && hasPurses ? "display.tally" : "display.standings";
  byId("standings").replaceChildren(head, ...rows, ...(hasPurses && !over ? [pool] : []));
  Gooselight.write(byId("tally-heading"), title);
  byId("tally-result").replaceChildren(...(over ? prose(Gooselight.resultOf(game), seats) : []));
  byId("afterwards").hidden = !over;
  byId("again-note").hidden = !(over && hasPurses);
};
