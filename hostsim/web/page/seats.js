/** The players: their plates on the rail, the boxes for their names, and where each one stands. */
"use strict";

(() => {
  const { element, roundel, say, editionOf, badged, spoken } = Gooselight;
  const LONGEST_NAME = 14;

  const boardOf = (view) => Gooselight.data.boards[view.board];
  const nameOf = ({ game }, seat) => spoken(badged(seat, game.seats), game.seats);
  const unseen = (text) => element("span", "unseen", text);
  const purseOf = (n) => (n < 0 ? say("display.owes", { n: -n }) : say("window.counters", { n }));

  /** @returns {string[]} Where a seat is: in full, in a few letters, and in one or two. */
  function placeOf(view, seat) {
    const { square, out } = view.game.seats[seat];
    if (view.game.winner === seat) return [say("window.winner"), say("window.winner"), "★"];
    if (out) return [say("display.out"), say("display.out"), "–"];
    if (square === boardOf(view).start)
      return [say("window.start"), say("window.start"), `${square}`];
    return [
      say("display.square", { n: square }),
      say("window.on_square", { n: square }),
      `${square}`,
    ];
  }

  /** @returns {string} Such as "Square 6, Bridge, 11 counters, next to throw". */
  function detailsOf(view, seat) {
    const { square, counters, out } = view.game.seats[seat];
    const details = [
      placeOf(view, seat)[0],
      !out && editionOf(view).names[square],
      boardOf(view).counters && purseOf(counters),
      view.game.next === seat && say("web.to_throw"),
    ];
    return [...new Set(details.filter(Boolean))].join(", ");
  }

  /** @returns {string[]} A sentence for each seat, and one for the pool. */
  function standings(view) {
    if (!view.game) return [];
    const rows = view.game.seats.map((_, seat) => [nameOf(view, seat), detailsOf(view, seat)]);
    if (boardOf(view).counters) rows.push([say("display.pool"), purseOf(view.game.pool)]);
    return rows.map(([who, details]) => say("web.standing", { who, details }));
  }

  /** The board, for whoever cannot see it. */
  function describeBoard(view) {
    const { start, last } = boardOf(view);
    const track = say("web.board", { title: editionOf(view).title, n: last - start });
    return [track, ...standings(view)].join(" ");
  }

  /** A narrow plate shows only `brief`, but a screen reader is always given the rest. */
  function inscribe(plate, name, details, brief) {
    const short = element("span", "plate-brief", brief);
    short.setAttribute("aria-hidden", "true");
    const full = details.map((text) => element("span", "", unseen(","), " ", text));
    plate.lastChild.replaceChildren(
      element("bdi", "plate-name", ...name),
      element("span", "plate-details", ...full),
      short,
    );
  }

  /**
   * @param {HTMLElement} rail A list.
   * @param {(seat: number) => void} onPick
   */
  function createRail(rail, onPick) {
    const plates = [];
    const pool = element("div", "plate pool", element("span", "plate-words"));
    const poolsPlace = element("li", "", pool);
    let shown = "";
    rail.append(poolsPlace);

    function addPlate(seat) {
      const plate = element("button", "plate", roundel(seat), element("span", "plate-words"));
      plate.setAttribute("aria-haspopup", "dialog");
      plate.addEventListener("click", () => onPick(seat));
      poolsPlace.before(element("li", "", plate));
      return plate;
    }

    function show(view) {
      const { game } = view;
      const showing = JSON.stringify([game, view.board, view.language]);
      if (showing === shown) return;
      shown = showing;
      const [seats, hasPurses] = [game?.seats ?? [], boardOf(view).counters];
      for (const plate of plates.splice(seats.length)) plate.parentNode.remove();
      seats.forEach(({ name, counters }, seat) => {
        const plate = (plates[seat] ??= addPlate(seat));
        const [, place, brief] = placeOf(view, seat);
        const number = unseen(nameOf(view, seat) === name ? "" : ` ${seat + 1}`);
        inscribe(plate, [name, number], hasPurses ? [place, purseOf(counters)] : [place], brief);
        if (seat === game.next) plate.lastChild.append(unseen(`, ${say("web.to_throw")}`));
        plate.classList.toggle("marked", seat === game.next || seat === game.winner);
      });
      rail.parentNode.hidden = !game;
      poolsPlace.hidden = !(game && hasPurses);
      if (game) inscribe(pool, [say("display.pool")], [purseOf(game.pool)], String(game.pool));
    }

    return { show };
  }

  /**
   * @param {HTMLElement} list
   * @param {(seat: number, name: string) => void} onRename Called at each letter, so none is lost.
   */
  function createNames(list, onRename) {
    function boxFor(seat, { name, typed, jester }) {
      const box = element("input");
      Object.assign(box, { type: "text", dir: "auto", value: jester ? name : typed });
      Object.assign(box, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
      box.readOnly = jester;
      box.setAttribute("aria-describedby", `details-${seat}`);
      let before = box.value;
      box.addEventListener("focus", () => (before = box.value));
      box.addEventListener("keydown", ({ key, isComposing }) => {
        if (key === "Escape" && !isComposing && box.value !== before) onRename(seat, before);
      });
      box.addEventListener("input", (event) => {
        // `maxlength` would count some letters as two.
        const letters = [...box.value];
        if (letters.length > LONGEST_NAME && !event.isComposing) {
          box.value = letters.slice(0, LONGEST_NAME).join("");
        }
        onRename(seat, box.value);
      });
      return box;
    }

    /** Makes a row for each seat. Typing is never overwritten after that. */
    function begin(view) {
      const rows = view.game.seats.map((each, seat) => {
        const caption = element("span", "", say("web.name_of", { n: seat + 1 }));
        const details = element("p");
        details.id = `details-${seat}`;
        return element(
          "li",
          "",
          roundel(seat),
          element("label", "", caption, boxFor(seat, each)),
          details,
        );
      });
      list.replaceChildren(...rows);
      show(view);
    }

    function show(view) {
      [...list.children].forEach((row, seat) => {
        if (!view.game?.seats[seat]) return;
        row.querySelector("input").placeholder = view.game.seats[seat].name;
        row.querySelector("p").textContent = detailsOf(view, seat);
      });
    }

    return { begin, show, focus: (seat) => list.querySelectorAll("input")[seat].focus() };
  }

  Object.assign(Gooselight, { standings, describeBoard, createRail, createNames });
})();
