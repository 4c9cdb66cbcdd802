// The sheet's picture, whole or in part, and the words for what stands on it.
"use strict";

(() => {
  /** @param {BoardView} view @returns {SheetShape} */
  const shapeOf = (view) => Gooselight.data.boards[view.board];

  /** @param {BoardView} view @returns {Looks} */
  const looksOf = (view) => Gooselight.editionOf(view).look;

  /** @param {BoardView} view */
  const rulesKey = (view) => [...(view.rules ?? [])].sort().join("+");

  /**
   * Fills `print` with the sheet, and over it the patches for this language and these house rules.
   * @param {HTMLElement} print @param {BoardView} view
   */
  function layPrint(print, view) {
    const { layers } = Gooselight.editionOf(view);
    /** @type {string[]} */
    const addresses = layers[rulesKey(view)] ?? layers[""];
    // A picture that is already on show is kept, so that a change of rules makes no flicker.
    const differs = addresses.findIndex((src, n) => print.children[n]?.getAttribute("src") !== src);
    const kept = differs < 0 ? addresses.length : differs;
    for (const stale of [...print.children].slice(kept)) stale.remove();
    for (const src of addresses.slice(kept)) {
      print.append(Object.assign(new Image(), { alt: "", draggable: false, src }));
    }
  }

  /** @param {BoardView} view @param {number} detail @returns {SheetPart | null} */
  function partOfDetail(view, detail) {
    const { area } = looksOf(view).details[detail];
    if (!area) return null;
    const { size } = shapeOf(view);
    const [left, top, right, bottom] = area.map((fraction, n) => fraction * size[n % 2]);
    return [(left + right) / 2, (top + bottom) / 2, right - left, bottom - top, 0];
  }

  /** An element that shows a part upright. @param {BoardView} view @param {SheetPart} part */
  function cutOut(view, [x, y, width, height, turn]) {
    const [across, down] = shapeOf(view).size;
    const print = Gooselight.element("span", "board-print");
    layPrint(print, view);
    Object.assign(print.style, {
      left: `${50 - (100 * x) / width}%`,
      top: `${50 - (100 * y) / height}%`,
      width: `${(100 * across) / width}%`,
      height: `${(100 * down) / height}%`,
      transformOrigin: `${(100 * x) / across}% ${(100 * y) / down}%`,
      rotate: `${-turn}deg`,
    });
    const cut = Gooselight.element("span", "close-up", print);
    cut.style.setProperty("--shape", String(width / height));
    return cut;
  }

  /** @param {BoardView} view @param {number} square */
  function closeUp(view, square) {
    const [x, y, side, turn] = shapeOf(view).squares[square].frame;
    const cut = cutOut(view, [x, y, side, side, turn]);
    cut.dataset.square = String(square);
    return cut;
  }

  /** Such as "Square 6, Bridge". @param {BoardView} view @param {number} square */
  function titleOfSquare(view, square) {
    const name = Gooselight.editionOf(view).names[square];
    const number = square > 0 && Gooselight.say("display.square", { n: square });
    return [number, name].filter(Boolean).join(", ");
  }

  /** Their names, marked for `prose` or `spoken`. @param {BoardView} view @param {number} square */
  function seatsOn(view, square) {
    const seats = view.game?.seats ?? [];
    return seats.flatMap((each, seat) =>
      each.square === square && !each.out ? [Gooselight.badged(seat, seats)] : [],
    );
  }

  /** The board, for whoever cannot see it. @param {BoardView} view */
  function describeBoard(view) {
    const { say, spoken, badged } = Gooselight;
    const { start, last } = shapeOf(view);
    const seats = view.game?.seats ?? [];
    const places = seats.map(({ square, out }, seat) =>
      say("web.standing", {
        who: spoken(badged(seat, seats), seats),
        details: out ? say("display.out") : titleOfSquare(view, square),
      }),
    );
    const track = say("web.board", { title: Gooselight.editionOf(view).title, n: last - start });
    return [track, ...places].join(" ");
  }

  Object.assign(Gooselight, { shapeOf, looksOf, rulesKey, layPrint, partOfDetail, cutOut });
  Object.assign(Gooselight, { closeUp, titleOfSquare, seatsOn, describeBoard });
})();
