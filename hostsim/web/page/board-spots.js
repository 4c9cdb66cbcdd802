// The outlines of the squares and details, which can be touched. To a keyboard or a screen reader
// they are one list, in the order of the track.
"use strict";

(() => {
  /** @type {Record<string, number>} */
  const STEPS = {
    ArrowRight: 1,
    ArrowDown: 1,
    ArrowLeft: -1,
    ArrowUp: -1,
    PageDown: 10,
    PageUp: -10,
    End: Infinity,
    Home: -Infinity,
  };
  let boards = 0;

  /** @param {string} tag @param {Record<string, string>} attributes */
  function drawn(tag, attributes) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
  }

  /** @typedef {{what: LookedAt, centre: SheetPoint, outline: number[][], area?: number}} Spot */

  /** @param {BoardView} view @returns {Spot[]} */
  function spotsOf(view) {
    const squares = Object.entries(Gooselight.shapeOf(view).squares).map(([square, area]) => ({
      what: { square: Number(square) },
      ...area,
    }));
    const details = Gooselight.looksOf(view).details.flatMap((_, detail) => {
      const part = Gooselight.partOfDetail(view, detail);
      if (!part) return [];
      const [x, y, width, height] = part;
      const [left, right] = [x - width / 2, x + width / 2];
      const [top, bottom] = [y - height / 2, y + height / 2];
      const outline = [left, right, right, left].map((at, n) => [at, n < 2 ? top : bottom]);
      return [
        {
          what: { detail },
          centre: /** @type {SheetPoint} */ ([x, y]),
          outline,
          area: width * height,
        },
      ];
    });
    return [...squares, ...details];
  }

  Gooselight.createSpots = (sheet, onLook, onReach) => {
    const name = `board${boards++}`;
    const list = Gooselight.element("div", "board-spots");
    list.setAttribute("role", onLook ? "listbox" : "img");
    sheet.append(list);
    /** @type {(Spot & {node: SVGElement})[]} */
    let spots = [];
    let reached = 0;

    /** @param {number} place */
    function reach(place) {
      spots[reached]?.node.setAttribute("aria-selected", "false");
      reached = Math.min(Math.max(place, 0), spots.length - 1);
      spots[reached].node.setAttribute("aria-selected", "true");
      list.setAttribute("aria-activedescendant", spots[reached].node.id);
    }

    /** @param {BoardView} view */
    function lay(view) {
      const { size, pitch } = Gooselight.shapeOf(view);
      /** Boxes overlap, so the smaller lies on top. @param {number} area @param {SVGElement[]} nodes */
      function layer(area, nodes) {
        const drawing = drawn("svg", { role: "none", viewBox: `0 0 ${size.join(" ")}` });
        drawing.style.zIndex = String(Math.round(size[0] * size[1] - area));
        drawing.append(...nodes);
        return drawing;
      }
      spots = spotsOf(view).map((spot, n) => {
        const node = drawn("polygon", { id: `${name}-${n}`, points: spot.outline.join(" ") });
        Object.assign(node.dataset, spot.what);
        if (onLook) node.setAttribute("role", "option");
        return { ...spot, node };
      });
      const squares = spots.filter(({ area }) => !area).map(({ node }) => node);
      const details = spots.flatMap(({ area, node }) => (area ? [layer(area, [node])] : []));
      list.replaceChildren(layer(pitch ** 2, squares), ...details);
      if (onLook) reach(0);
    }

    /** @param {BoardView} view */
    function label(view) {
      const { say, spoken, seatsOn, titleOfSquare } = Gooselight;
      list.setAttribute("aria-label", Gooselight.describeBoard(view));
      if (!onLook) return;
      list.setAttribute("aria-description", say("look.keys"));
      for (const { node, what } of spots) {
        const { square, detail = 0 } = what;
        const parts =
          square === undefined
            ? [Gooselight.looksOf(view).details[detail].name]
            : [titleOfSquare(view, square), ...seatsOn(view, square)];
        node.setAttribute("aria-label", spoken(parts.join(", "), view.game?.seats));
      }
    }

    /** @param {number | null} square */
    function outline(square) {
      const place = spots.findIndex(({ what }) => what.square === square);
      spots.forEach(({ node }, n) => node.classList.toggle("is-told", n === place));
      if (onLook && place >= 0 && document.activeElement !== list) reach(place);
    }

    /** @param {(what: LookedAt) => void} look */
    function listen(look) {
      list.tabIndex = 0;
      // A touch leaves the focus where it was, so that Space goes on throwing.
      list.addEventListener("mousedown", (event) => event.preventDefault());
      list.addEventListener("focus", () => spots.length && onReach(spots[reached].centre));
      list.addEventListener("click", (event) => {
        const place = spots.findIndex(({ node }) => node === event.target);
        if (place < 0) return;
        reach(place);
        look(spots[place].what);
      });
      list.addEventListener("keydown", (event) => {
        if (event.altKey || event.ctrlKey || event.metaKey || !spots.length) return;
        if (event.key in STEPS) {
          reach(reached + STEPS[event.key]);
          onReach(spots[reached].centre);
        } else if (event.key !== "Enter" && event.key !== " ") return;
        else if (!event.repeat) look(spots[reached].what);
        event.preventDefault();
        event.stopPropagation();
      });
    }

    if (onLook) listen(onLook);
    return { lay, label, outline };
  };
})();
