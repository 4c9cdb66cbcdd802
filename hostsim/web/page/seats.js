// Where each player stands: on the rail beside the board, and in sentences.
"use strict";

(() => {
  const { element, roundel, say, badged, spoken, shapeOf, marked } = Gooselight;

  /** @param {number} n */
  const purseOf = (n) => (n < 0 ? say("display.owes", { n: -n }) : say("window.counters", { n }));

  /** @param {BoardView} view @param {number} seat @param {string} key For a numbered square */
  function placeOf(view, seat, key) {
    const { square, out } = /** @type {Standings} */ (view.game).seats[seat];
    if (view.game?.winner === seat) return say("window.winner");
    if (out) return say("display.out");
    return square === shapeOf(view).start ? say("window.start") : say(key, { n: square });
  }

  /** @param {BoardView} view @returns {string[]} A sentence for each seat, and one for the pool. */
  function standings(view) {
    const { game } = view;
    if (!game) return [];
    const rows = game.seats.map(({ square, counters, out }, seat) => {
      const details = [
        placeOf(view, seat, "display.square"),
        !out && Gooselight.editionOf(view).names[square],
        shapeOf(view).counters && purseOf(counters),
        game.next === seat && say("web.to_throw"),
      ];
      const who = spoken(badged(seat, game.seats), game.seats);
      return [who, [...new Set(details.filter(Boolean))].join(", ")];
    });
    if (shapeOf(view).counters) rows.push([say("display.pool"), purseOf(game.pool)]);
    return rows.map(([who, details]) => say("web.standing", { who, details }));
  }

  /** @param {HTMLElement} list @param {HTMLElement} pool @param {BoardView} view */
  function showSeats(list, pool, view) {
    const { game } = view;
    if (!game) return;
    const hasPurses = shapeOf(view).counters;
    const current = game.winner ?? game.next;
    const plates = game.seats.map(({ name, counters }, seat) => {
      const place = element("span", "", ...marked(placeOf(view, seat, "window.on_square")));
      const details = element("span", "seat-details", place);
      if (hasPurses) details.append("\u00a0· ", element("span", "", ...marked(purseOf(counters))));
      const named = element("bdi", "seat-name", ...marked(name));
      const plate = element("li", "seat", roundel(seat), named, " ", details);
      if (seat === current) plate.setAttribute("aria-current", "true");
      return plate;
    });
    list.replaceChildren(...plates);
    list.scrollLeft = plates[current ?? 0].offsetLeft;
    pool.hidden = !hasPurses;
    pool.replaceChildren(...marked(say("display.pool")), " ", element("b", "", String(game.pool)));
  }

  Object.assign(Gooselight, { purseOf, standings, showSeats });
})();
