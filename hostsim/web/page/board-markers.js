// The playing pieces, and all that they do. Each is put at once where a move ends, and an animation
// then shows how it came there. So one that is cut short leaves nothing out of place.
"use strict";

(() => {
  const LEAPS = ["jump", "opening", "lead", "back", "displace", "oust", "release"];
  const SETBACKS = ["wait", "hold", "pass", "stay", "overthrow", "stalemate"];
  const MOST_COINS = 5;
  const CONFETTI = 48;
  const SCALES = [1, 0.92, 0.76, 0.64]; // by how many stand abreast
  const WIDEST_CROWD = 1.2; // in squares, or its markers would seem to stand on the neighbours
  const BESIDE_A_PICTURE = 0.88;

  /**
   * A point of the sheet, a shift from it, and a size. `clear` is how far the point must keep from
   * the sheet's edge. It and the shift are in markers' widths, which only the style sheet knows.
   * @typedef {{x: number, y: number, dx: number, dy: number, scale: number, clear: number}} Stance
   */

  /** The squares that a move stands on, from first to last; none if it goes nowhere. */
  Gooselight.pathOf = ({ kind, from, to }) => {
    if (kind !== "walk") return LEAPS.includes(kind) ? [from, to] : [];
    return Array.from({ length: Math.abs(to - from) + 1 }, (_, n) => from + (to < from ? -n : n));
  };

  /**
   * Two markers keep to the sides of a picture. More stand in rows, in the middle of the square.
   * @param {SheetShape} shape @param {number} square
   * @param {number} place From 0 @param {number} sharing How many stand there
   * @param {number} width A marker's, in squares
   * @returns {Stance}
   */
  function stanceOn(shape, square, place, sharing, width) {
    const { centre, frame } = shape.squares[square];
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((frame[3] * Math.PI) / 180));
    /** @param {number} x @param {number} y */
    const turned = (x, y) => [x * cos - y * sin, x * sin + y * cos];
    const [right, down] = sharing > 2 ? [0, 0] : shape.stands[square];
    const columns = Math.ceil(Math.sqrt(sharing));
    const [row, rows] = [Math.floor(place / columns), Math.ceil(sharing / columns)];
    const inRow = Math.min(columns, sharing - row * columns);
    const across = (place % columns) - (inRow - 1) / 2;
    const inACrowd = Math.min(SCALES[columns - 1], WIDEST_CROWD / (columns * width));
    const scale = right ? BESIDE_A_PICTURE : inACrowd;
    const [x, y] = turned(across < 0 ? -right : right, down);
    const [dx, dy] = turned(right ? 0 : across * scale, (row - (rows - 1) / 2) * scale);
    return { x: centre[0] + x, y: centre[1] + y, dx, dy, scale, clear: (columns * scale) / 2 };
  }

  /** @param {Stance} from @param {Stance} to @param {number} part @param {number} height */
  function between(from, to, part, height) {
    /** @param {keyof Stance} key */
    const mixed = (key) => from[key] + (to[key] - from[key]) * part;
    const lift = 4 * part * (1 - part) * height;
    const scale = mixed("scale") * (1 + 0.4 * lift);
    const [x, y, dx, dy] = [mixed("x"), mixed("y"), mixed("dx"), mixed("dy") - lift];
    return { x, y, dx, dy, scale, clear: mixed("clear") };
  }

  /** @param {Stance} from @param {Stance} to @param {number} height In markers' widths */
  const arc = (from, to, height) =>
    Array.from({ length: 9 }, (_, n) => between(from, to, n / 8, height));

  Gooselight.createMarkers = (layer) => {
    const { element } = Gooselight;
    /** @type {BoardView} */
    let view;
    /** @type {{node: HTMLElement, square: number, out: boolean, stance: Stance}[]} */
    let pieces = [];

    /** @param {Stance} stance */
    function transformOf({ x, y, dx, dy, scale, clear }) {
      const { size } = Gooselight.shapeOf(view);
      const within = [x, y].map((mm, axis) => {
        const [at, edge] = [mm, size[axis]].map((length) => (100 * length) / size[0]);
        return `clamp(${clear}em, ${at}cqw, ${edge}cqw - ${clear}em)`;
      });
      return `translate(${within}) translate(${dx - 0.5}em, ${dy - 0.5}em) scale(${scale})`;
    }

    /** @param {number} square */
    function stanceAt(square, place = 0, sharing = 1) {
      const width = Number(getComputedStyle(layer).getPropertyValue("--marker-size"));
      return stanceOn(Gooselight.shapeOf(view), square, place, sharing, width);
    }

    /** @param {HTMLElement} node @param {Stance[]} stances @param {KeyframeAnimationOptions} timing */
    const carry = (node, stances, timing) =>
      node.animate({ transform: stances.map(transformOf) }, timing);

    /** @param {number} ms For the others to make room @param {number} [mover] */
    function arrange(ms, mover) {
      pieces.forEach((piece, seat) => {
        const sharing = pieces.filter((each) => each.square === piece.square && !each.out);
        const before = piece.stance;
        if (!piece.out)
          piece.stance = stanceAt(piece.square, sharing.indexOf(piece), sharing.length);
        piece.node.style.transform = transformOf(piece.stance);
        piece.node.dataset.square = String(piece.square);
        piece.node.classList.toggle("is-out", piece.out);
        if (ms && seat !== mover && transformOf(before) !== transformOf(piece.stance)) {
          carry(piece.node, [before, piece.stance], { duration: ms, easing: "ease-in-out" });
        }
      });
    }

    /** @param {string} state @param {number | null | undefined} seat The only one to have it */
    function single(state, seat) {
      pieces.forEach(({ node }, each) => node.classList.toggle(state, each === seat));
    }

    /** @param {HTMLElement} node @param {number} seat */
    function tinted(node, seat) {
      const { colour, ink } = Gooselight.data.seats[seat];
      node.style.setProperty("--seat", `rgb(${colour})`);
      node.style.setProperty("--seat-ink", `rgb(${ink})`);
      return node;
    }

    /** @param {number} seat @param {number} square */
    function pieceFor(seat, square) {
      const node = tinted(element("div", "marker", element("span", "", String(seat + 1))), seat);
      layer.append(node);
      return { node, square, out: false, stance: stanceAt(square) };
    }

    /** Shows something for as long as it flies.
     * @param {HTMLElement} node @param {Stance[]} stances @param {number} duration */
    function fling(node, stances, duration, delay = 0) {
      if (document.hidden) return; // it would never land
      node.classList.add("marker-passing");
      layer.append(node);
      node.animate({ opacity: [0.6, 1, 1, 1, 1, 0] }, { duration, delay });
      const flight = carry(node, stances, { duration, delay });
      flight.onfinish = flight.oncancel = () => node.remove();
    }

    /** @param {Move} move @param {number} ms */
    function pay({ kind, seat, counters }, ms) {
      const { stance } = pieces[seat];
      const [x, y] = Gooselight.shapeOf(view).size.map((length) => length / 2);
      const others = pieces.filter((each, n) => n !== seat && !each.out).map((each) => each.stance);
      const ends = kind.endsWith("_each") ? others : [{ x, y, dx: 0, dy: 0, scale: 1, clear: 0 }];
      const pays = kind.startsWith("pay");
      const duration = Math.max(3 * ms, 300);
      for (const end of ends) {
        const flight = pays ? arc(stance, end, 1) : arc(end, stance, 1);
        for (let n = 0; n < Math.min(counters, MOST_COINS / ends.length); n++) {
          fling(element("div", "marker-coin"), flight, Math.min(duration, 900), 70 * n);
        }
      }
      const sum = `${pays ? "−" : "+"}${counters * ends.length}`;
      const rising = [-0.9, -1.3, -1.45].map((up) => ({ ...stance, dy: stance.dy + up, scale: 1 }));
      fling(element("div", "marker-sum", element("span", "", sum)), rising, 1400);
    }

    /** @param {number} seat @param {number} ms @param {number[][]} shifts In markers' widths */
    function jog(seat, ms, shifts) {
      const { node, stance } = pieces[seat];
      const jogged = shifts.map(([x, y]) => ({ ...stance, dx: stance.dx + x, dy: stance.dy + y }));
      carry(node, [stance, ...jogged, stance], { duration: ms, easing: "ease-in-out" });
    }

    /** @param {number} seat @param {number} other @param {number} ms */
    function nudge(seat, other, ms) {
      const [one, two] = [pieces[seat].stance, pieces[other].stance];
      const way = Math.atan2(two.y + two.dy - one.y - one.dy, two.x + two.dx - one.x - one.dx);
      /** @param {number} far */
      const towards = (far) => [far * Math.cos(way), far * Math.sin(way)];
      jog(seat, ms, [-0.45, 0.25, 0].map(towards));
      jog(other, ms, [0, 0, 0.45].map(towards));
    }

    /** @param {Move} move @param {number} ms */
    function act(move, ms) {
      const { kind, seat } = move;
      const [piece, path] = [pieces[seat], Gooselight.pathOf(move)];
      const from = piece.stance;
      if (path.length) piece.square = move.to;
      if (kind === "walk") single("is-next", seat);
      if (kind === "out") piece.out = true;
      arrange(ms, seat);
      if (!ms) return;
      if (path.length) {
        const stops = [from, ...path.slice(1, -1).map((square) => stanceAt(square)), piece.stance];
        const hops = stops
          .slice(1)
          .flatMap((to, n) => arc(stops[n], to, kind === "walk" ? 0.35 : 1.6).slice(1));
        carry(piece.node, [from, ...hops], { duration: ms });
      } else if (kind === "meet") nudge(seat, move.other, ms);
      else if (move.counters) pay(move, ms);
      else if (kind === "out") piece.node.animate({ opacity: [1, 0] }, ms);
      else if (SETBACKS.includes(kind))
        jog(
          seat,
          ms,
          [-0.15, 0.15, -0.1].map((x) => [x, 0]),
        );
      else jog(seat, Math.min(ms, 350), [[0, -0.3]]);
    }

    /** @param {number} seat @param {boolean} still */
    function crown(seat, still) {
      if (!pieces[seat] || pieces[seat].node.classList.contains("has-won")) return;
      single("is-next", null);
      single("has-won", seat);
      if (still) return;
      const from = pieces[seat].stance;
      for (let n = 0; n < CONFETTI; n++) {
        const [way, far] = [2 * Math.PI * Math.random(), 2 + 6 * Math.random()];
        const to = { ...from, dx: far * Math.cos(way), dy: 1.5 + 0.6 * far * Math.sin(way) };
        const scrap = tinted(element("div", "marker-confetti"), seat);
        scrap.style.setProperty("--tilt", `${way}rad`);
        fling(scrap, arc(from, to, 2.5), 1700, 20 * n);
      }
    }

    /** @param {Standings | null} game */
    function stand(game) {
      const seats = game?.seats ?? [];
      /** @param {{square: number, out: boolean}[]} all */
      const places = (all) => String(all.map(({ square, out }) => (out ? -1 : square)));
      const moved = places(seats) !== places(pieces);
      if (moved) {
        layer.replaceChildren();
        pieces = seats.map(({ square, out }, seat) => ({ ...pieceFor(seat, square), out }));
      }
      arrange(0);
      single("is-next", game?.over ? null : game?.next);
      if (!game?.over) single("has-won", null);
      return moved;
    }

    return {
      stand,
      act,
      crown,
      lay(shown) {
        if (shown.board !== view?.board) {
          pieces = [];
          layer.replaceChildren();
        }
        view = shown;
      },
      finish() {
        for (const animation of layer.getAnimations({ subtree: true })) animation.cancel();
      },
    };
  };
})();
