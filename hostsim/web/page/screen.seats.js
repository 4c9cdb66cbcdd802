// The gallery screen's plates: where each player stands, or who has joined so far.
"use strict";

Gooselight.createPlates = (list, pool) => {
  const { element, roundel, say, shapeOf, purseOf } = Gooselight;
  const fit = Gooselight.createFitter(list, () => [...list.querySelectorAll("li")]);
  const hasChanged = Gooselight.watchForChange();

  /** @param {BoardView} view @param {Standings} game @param {number} seat */
  function plateOf(view, game, seat) {
    const { name, square, counters, out } = game.seats[seat];
    let place = say(square === shapeOf(view).start ? "window.start" : "window.on_square", { n: square });
    if (out) place = say("display.out");
    if (seat === game.winner) place = say("window.winner");
    const who = element("span", "who", element("bdi", "name", name));
    if (shapeOf(view).counters) who.append(" ", element("span", "counters", purseOf(counters)));
    const plate = element("li", "", roundel(seat), who, " ", element("b", "place", place));
    if (seat === (game.winner ?? game.next)) plate.setAttribute("aria-current", "true");
    return plate;
  }

  /** @param {number} seat */
  const newcomer = (seat) =>
    element("li", "newcomer", roundel(seat), element("span", "unseen", String(seat + 1)));

  return (view, joined) => {
    const { game } = view;
    if (!hasChanged(game, joined, view.board, view.language)) return;
    const plates = game
      ? game.seats.map((_, seat) => plateOf(view, game, seat))
      : Array.from({ length: joined ?? 0 }, (_, seat) => newcomer(seat));
    list.replaceChildren(...plates);
    list.hidden = !plates.length;
    list.classList.toggle("joining", !game);
    pool.hidden = !game || !shapeOf(view).counters;
    pool.replaceChildren(say("display.pool"), " ", element("b", "", String(game?.pool ?? "")));
    fit();
  };
};
