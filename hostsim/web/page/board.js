/**
 * The sheet, with lights shining through it and the players' rings on it. Needs words.js and
 * prose.js.
 *
 *   const board = Gooselight.createBoard(host);   // the largest that fits: give `host` a size
 *   board.show(view);                             // the sheet and the rings
 *   board.light(lights);
 *   Gooselight.closeUp(view, square)              // a new element that shows one square: give it a width
 *
 * Everything is placed in parts of the sheet, so a change of size or pixel ratio needs no script.
 */
"use strict";
window.Gooselight ??= {};

(() => {
  const { element, roundel, editionOf } = Gooselight;
  const SVG = "http://www.w3.org/2000/svg";
  const SPILL = 1.9; // squares across
  const LARGEST_PATCH = 256; // pixels
  const HUE_STEP = 15; // a fading LED's hue wavers, which is not worth a repaint

  /** An LED's colour on a monitor, at full strength. */
  function hueOf(led) {
    const most = Math.max(...led);
    return led.map((level) => HUE_STEP * Math.round((255 * (level / most) ** 0.62) / HUE_STEP));
  }

  /** The eye is so keen in the dark that a tenth of the light looks like half. */
  const strengthOf = (led) => Math.min(1, 1.17 * (Math.max(...led) / 255) ** 0.38);

  const percent = (part) => `${100 * part}%`;

  /** The sheet's address, and then those of its patches for this language and these house rules. */
  function layersOf(view) {
    const { layers } = editionOf(view);
    return layers[[...(view.rules ?? [])].sort().join("+")] ?? layers[""];
  }

  /** @returns {number[]} The left, top, width and height of an outline. */
  function boundsOf(outline) {
    const [xs, ys] = [0, 1].map((axis) => outline.map((corner) => corner[axis]));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
  }

  function place(node, [left, top, width, height], [across, down]) {
    Object.assign(node.style, {
      left: percent(left / across),
      top: percent(top / down),
      width: percent(width / across),
      height: percent(height / down),
    });
  }

  function canvasOf(width, height) {
    const canvas = element("canvas");
    canvas.width = Math.max(1, Math.round(width));
    canvas.height = Math.max(1, Math.round(height));
    return canvas;
  }

  /** Blends a picture, a colour or a gradient over the whole of a canvas. */
  function blend(canvas, operation, paint) {
    const pen = canvas.getContext("2d");
    pen.globalCompositeOperation = operation;
    if (paint instanceof HTMLCanvasElement) {
      pen.drawImage(paint, 0, 0, canvas.width, canvas.height);
    } else {
      pen.fillStyle = paint;
      pen.fillRect(0, 0, canvas.width, canvas.height);
    }
  }

  /**
   * A square with its tints washed out and its lines left, so that a seat's light is its own even
   * on deep blue. It is done by blending, since a page on disk may not read a picture's pixels.
   */
  function backlit(pictures, crop, width, height) {
    const paper = canvasOf(width, height);
    for (const picture of pictures) {
      paper.getContext("2d").drawImage(picture, ...crop, 0, 0, paper.width, paper.height);
    }
    blend(paper, "saturation", "#000");
    blend(paper, "screen", "#333");
    let ground = paper;
    for (const side of [48, 24, 12, 6]) {
      const smaller = canvasOf(side, side);
      blend(smaller, "copy", ground);
      ground = smaller;
    }
    blend(ground, "difference", "#fff");
    blend(paper, "color-dodge", ground);
    blend(paper, "multiply", paper);
    return paper;
  }

  /** The light under one square. */
  function createLamp(lamps, pictures, board, { centre, outline }) {
    const bounds = boundsOf(outline);
    const [left, top, width, height] = bounds;
    const scale = pictures[0].naturalWidth / board.size[0];
    const fineness = Math.min(scale, LARGEST_PATCH / Math.max(width, height));
    const crop = bounds.map((length) => length * scale);
    const paper = backlit(pictures, crop, width * fineness, height * fineness);
    const patch = canvasOf(paper.width, paper.height);
    const spill = element("div", "spill");
    const reach = board.pitch * SPILL;
    place(patch, bounds, board.size);
    place(spill, [centre[0] - reach / 2, centre[1] - reach / 2, reach, reach], board.size);
    lamps.prepend(spill);
    lamps.append(patch);

    const pen = patch.getContext("2d");
    for (const [x, y] of outline) pen.lineTo((x - left) * fineness, (y - top) * fineness);
    pen.clip();
    let painted = "";

    /** A gradient from the patch's middle to `reach` times its longer side. */
    function glow(reach, stops) {
      const [x, y] = [patch.width / 2, patch.height / 2];
      const gradient = pen.createRadialGradient(x, y, 0, x, y, 2 * reach * Math.max(x, y));
      for (const [at, colour] of stops) gradient.addColorStop(at, colour);
      return gradient;
    }

    function paint(hue) {
      spill.style.setProperty("--hue", hue.join(" "));
      blend(patch, "copy", `rgb(${hue})`);
      blend(
        patch,
        "source-over",
        glow(0.5, [
          [0, "#ffffffa8"],
          [1, "#ffffff29"],
        ]),
      );
      blend(patch, "multiply", paper);
      // The light reaches the baffles, and fades only in their corners.
      blend(
        patch,
        "destination-in",
        glow(0.68, [
          [0.68, "#000"],
          [1, "#0000"],
        ]),
      );
    }

    return (led) => {
      patch.hidden = spill.hidden = !led;
      if (!led) return;
      const [hue, strength] = [hueOf(led), strengthOf(led)];
      if (painted !== String(hue)) paint(hue);
      painted = String(hue);
      patch.style.opacity = strength.toFixed(2);
      spill.style.opacity = (strength ** 2).toFixed(2);
    };
  }

  function arc(colour, width, from, part) {
    const circle = document.createElementNS(SVG, "circle");
    const attributes = {
      r: 47,
      pathLength: 1,
      stroke: colour,
      "stroke-width": width,
      "stroke-dasharray": `${part} ${1 - part}`,
      transform: `rotate(${360 * from})`,
    };
    for (const [name, value] of Object.entries(attributes)) circle.setAttribute(name, value);
    return circle;
  }

  /** Seats that share a square share its ring. */
  function ringOf(board, square, seats) {
    const band = document.createElementNS(SVG, "svg");
    band.setAttribute("viewBox", "-50 -50 100 100");
    band.append(arc("#f6eed8", 7.5, 0, 1));
    const ring = element("div", "ring", band);
    seats.forEach((seat, n) => {
      const [share, tab] = [1 / seats.length, roundel(seat)];
      const turn = n * share - 1 / 8 + board.squares[square].frame[3] / 360;
      band.append(arc(`rgb(${Gooselight.data.seats[seat].colour})`, 4, turn - share / 2, share));
      tab.style.left = percent(0.5 + 0.47 * Math.cos(2 * Math.PI * turn));
      tab.style.top = percent(0.5 + 0.47 * Math.sin(2 * Math.PI * turn));
      ring.append(tab);
    });
    const [x, y] = board.squares[square].centre;
    ring.dataset.square = square;
    ring.style.left = percent(x / board.size[0]);
    ring.style.top = percent(y / board.size[1]);
    ring.style.setProperty("--sharing", seats.length);
    return ring;
  }

  function ringsOf(board, seats) {
    const sharing = new Map();
    seats.forEach(({ square, out }, seat) => {
      if (out || !board.squares[square]) return;
      sharing.set(square, [...(sharing.get(square) ?? []), seat]);
    });
    return [...sharing].map(([square, together]) => ringOf(board, square, together));
  }

  /**
   * @param {HTMLElement} host It is given `--aspect`, the sheet's width over its height.
   * @returns {{show(view: object): void, light(lights: Record<string, number[]>): void}}
   */
  function createBoard(host) {
    const print = element("div", "print");
    const [lamps, rings] = [element("div", "lamps"), element("div", "rings")];
    const sheet = element("div", "sheet", print, lamps, rings);
    host.classList.add("board");
    host.append(sheet);

    const lampOf = new Map();
    let board = null;
    let layers = "";
    let loaded = false;
    let wanted = {};
    let shown = {};
    let standing = "";

    function light(lights) {
      wanted = lights;
      if (!loaded) return;
      for (const square of Object.keys({ ...shown, ...lights })) {
        const [area, led] = [board.squares[square], lights[square]];
        if (!area || String(led) === String(shown[square])) continue;
        if (!lampOf.has(square)) lampOf.set(square, createLamp(lamps, print.children, board, area));
        lampOf.get(square)(led?.some(Boolean) ? led : null);
      }
      shown = lights;
    }

    function lay(view) {
      board = Gooselight.data.boards[view.board];
      loaded = false;
      shown = {};
      lampOf.clear();
      lamps.replaceChildren();
      host.style.setProperty("--aspect", board.size[0] / board.size[1]);
      sheet.style.setProperty("--pitch", board.pitch / board.size[0]);
      layers = String(layersOf(view));
      print.replaceChildren(...layersOf(view).map(pictureOf));
      lightOnceLoaded();
    }

    /** One that is already on show is kept, so that a change of rules makes no flicker. */
    function pictureOf(address) {
      const kept = [...print.children].find((each) => each.getAttribute("src") === address);
      return kept ?? Object.assign(element("img"), { alt: "", draggable: false, src: address });
    }

    function lightOnceLoaded() {
      loaded = [...print.children].every((each) => each.complete && each.naturalWidth);
      light(wanted);
    }

    function show(view) {
      const isLaid = board === Gooselight.data.boards[view.board];
      if (!isLaid || layers !== String(layersOf(view))) lay(view);
      const seats = view.game?.seats ?? [];
      const now = JSON.stringify([view.board, seats.map(({ square, out }) => [square, out])]);
      if (now !== standing) rings.replaceChildren(...ringsOf(board, seats));
      standing = now;
    }

    print.addEventListener("load", lightOnceLoaded, { capture: true });
    return { show, light };
  }

  /**
   * @param {{board: number, language: string, rules?: string[]}} view
   * @param {number} square
   * @returns {HTMLElement}
   */
  function closeUp(view, square) {
    const { size, squares } = Gooselight.data.boards[view.board];
    const [x, y, side, turn] = squares[square].frame;
    const whole = element("div");
    const crop = element("div", "close-up", whole);
    const urls = layersOf(view).map((address) => `url(${JSON.stringify(address)})`);
    crop.dataset.square = square;
    place(whole, [side / 2 - x, side / 2 - y, ...size], [side, side]);
    whole.style.backgroundImage = urls.reverse().join();
    whole.style.transformOrigin = `${percent(x / size[0])} ${percent(y / size[1])}`;
    whole.style.rotate = `${-turn}deg`;
    return crop;
  }

  Object.assign(Gooselight, { createBoard, closeUp });
})();
