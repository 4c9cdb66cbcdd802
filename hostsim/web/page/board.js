// The sheet, with the players' markers on it. dev/stubs/board.d.ts describes what it offers.
//
// A page loads board.css, and after words.js and prose.js, in any order:
//   board-print.js, board-camera.js, board-markers.js, board-spots.js, board.js
// and for Looking, look.css and: look-viewer.js, look.js
//
// The host needs a size of its own. It is given `--aspect`, the sheet's width over its height.
// `--marker-size` on it is a marker's width as a part of a square's, and is 0.47 by default.
"use strict";

Gooselight.createBoard = (host, { follows = false, onLook } = {}) => {
  const SMALL_SQUARE = 44; // pixels. A sheet whose squares are smaller is followed
  const READABLE_SQUARE = 88;
  const LARGEST_SQUARE = 180; // the picture has no more to show
  const FEWEST_SQUARES = 2.8; // in view, each way
  const ASKEW = 40; // degrees. A square that lies further over is also shown upright
  const GLIDE_MS = 450;

  const { element, shapeOf } = Gooselight;
  const print = element("div", "board-print");
  const pieces = element("div", "board-markers");
  const sheet = element("div", "board-sheet", print);
  const frame = element("div", "board-frame", sheet);
  const inset = element("div", "board-inset");
  const toggle = element("button", "board-toggle");
  const spots = Gooselight.createSpots(sheet, onLook, (point) => aim([point], GLIDE_MS / 2));
  const markers = Gooselight.createMarkers(pieces);
  const camera = Gooselight.createCamera(frame, sheet, { resize: () => attend(0), handle });
  pieces.setAttribute("aria-hidden", "true");
  toggle.setAttribute("type", "button");
  toggle.hidden = true;
  sheet.append(pieces);
  host.classList.add("board");
  host.append(frame, inset, toggle);

  /** @type {BoardView | undefined} */
  let view;
  /** @type {number | null} The square of the action. */
  let subject = null;
  /** @type {number | null} The square that the page tells of, and shows upright itself. */
  let told = null;
  let wantsWhole = false;
  let still = false;
  /** @type {Set<() => void>} What ends each move that is under way. */
  const endings = new Set();

  /** @param {BoardView} shown */
  const isSmall = (shown) => follows && camera.least() * shapeOf(shown).pitch < SMALL_SQUARE;

  /** @param {SheetPoint[]} path @param {number} ms */
  function aim(path, ms) {
    if (!view) return;
    const room = Math.min(frame.clientWidth, frame.clientHeight) / FEWEST_SQUARES;
    const close = isSmall(view) && !wantsWhole && Boolean(view.game);
    const square = Math.max(SMALL_SQUARE, Math.min(READABLE_SQUARE, room));
    camera.travel(path, close ? square / shapeOf(view).pitch : 0, still ? 0 : ms);
    dress();
  }

  function dress() {
    if (!view) return;
    const close = camera.scale() > camera.least();
    toggle.hidden = !close && !(isSmall(view) && view.game);
    Gooselight.write(toggle, close ? "look.whole" : "look.follow");
    inset.replaceChildren();
  }

  /** The visitor has moved the sheet. It stays so until something happens. */
  function handle() {
    wantsWhole = camera.scale() === camera.least();
    dress();
  }

  /** @param {number} ms */
  function attend(ms) {
    if (!view) return;
    const { squares, start } = shapeOf(view);
    const { game } = view;
    const square = subject ?? game?.seats[game.winner ?? game.next ?? 0]?.square ?? start;
    aim([squares[square].centre], ms);
    const isAskew = square !== told && Math.abs(squares[square].frame[3]) > ASKEW;
    if (isAskew && camera.scale() > camera.least() && Gooselight.editionOf(view).names[square]) {
      inset.append(Gooselight.closeUp(view, square));
      inset.classList.toggle("is-right", squares[square].centre[0] < shapeOf(view).size[0] / 2);
    }
  }

  /** @param {BoardView} shown */
  function show(shown) {
    const isNew = shown.board !== view?.board;
    const { size, pitch } = shapeOf(shown);
    if (isNew || shown.language !== view?.language) spots.lay(shown);
    view = shown;
    if (isNew) {
      host.style.setProperty("--aspect", String(size[0] / size[1]));
      sheet.style.setProperty("--pitch", String(pitch / size[0]));
      camera.lay(size, follows ? LARGEST_SQUARE / pitch : 0);
    }
    Gooselight.layPrint(print, view);
    markers.lay(view);
    if (markers.stand(view.game) || isNew) subject = told = null;
    spots.label(view);
    spots.outline(told);
    attend(isNew ? 0 : GLIDE_MS);
  }

  /** @param {Move} step @returns {Promise<void>} */
  function move(step, pace = 1) {
    const ms = step.ms * pace;
    if (view?.game?.seats[step.seat]) {
      const { squares } = shapeOf(view);
      const path = Gooselight.pathOf(step);
      markers.act(step, still ? 0 : ms);
      if (step.kind === "win") markers.crown(step.seat, still || !ms);
      [subject, told] = [step.to, null];
      spots.outline(told);
      const points = (path.length ? path : [subject]).map((square) => squares[square].centre);
      aim(points, path.length ? ms && Math.max(ms, GLIDE_MS) : Math.min(ms, GLIDE_MS));
    }
    // A timer, since a hidden tab does not end its animations.
    return new Promise((resolve) => {
      const timer = setTimeout(end, ms);
      function end() {
        clearTimeout(timer);
        endings.delete(end);
        resolve();
      }
      endings.add(end);
    });
  }

  function finish() {
    markers.finish();
    camera.finish();
    for (const end of endings) end();
  }

  toggle.addEventListener("click", () => {
    wantsWhole = camera.scale() > camera.least();
    attend(GLIDE_MS);
  });

  return {
    show,
    move,
    finish,
    celebrate: (seat) => markers.crown(seat, still),
    focusOn(square) {
      const hasMoved = subject !== told;
      told = view && square !== null && square in shapeOf(view).squares ? square : null;
      // A marker that the square has just sent away must not be lost from sight.
      const isLeft = view && told !== null && !Gooselight.seatsOn(view, told).length;
      if (!hasMoved || !isLeft) subject = told;
      spots.outline(told);
      attend(GLIDE_MS);
    },
    reset() {
      [wantsWhole, subject, told] = [false, null, null];
    },
    setStill(wanted) {
      still = wanted;
      if (!still) return;
      markers.finish();
      camera.finish();
    },
  };
};
