/**
 * A view's texts, for the eye and for the ear.
 *
 *   Gooselight.element("p", "class names", ...children)   // a string child is always text
 *   Gooselight.roundel(seat)                              // a seat's numbered disc
 *   Gooselight.prose(text, seats)                         // nodes, with the roundels drawn
 *   Gooselight.spoken(text, seats)                        // a plain string, without them
 *   Gooselight.account(view)                              // the whole card, as sentences to speak
 *
 * `seats` is `view.game?.seats`, and may be left out. With it, two players of one name, as there
 * are at a table of twelve, are told apart by their numbers where the roundel cannot be seen.
 *
 * @typedef {{name: string, typed: string, square: number, counters: number, out: boolean,
 *   jester: boolean}} Seat
 */
"use strict";
window.Gooselight ??= {};

(() => {
  const FIRST_BADGE = 0xe000;
  const BADGE = /([\ue000-\ue00b])\u00a0?/;
  const RANGE = /\b(\d{1,4}[-–]\d{1,4})\b/;
  const NARROW_SPACE = "\u202f"; // the display's, which is too narrow here
  const POINTER = "▶";

  /**
   * @param {string} tag
   * @param {string} [classes]
   * @param {...(Node | string)} children
   * @returns {HTMLElement}
   */
  function element(tag, classes = "", ...children) {
    const made = document.createElement(tag);
    if (classes) made.className = classes;
    made.append(...children);
    return made;
  }

  /** @param {string} id */
  const byId = (id) => document.getElementById(id);

  /** @param {number} seat From 0. */
  function roundel(seat) {
    const { colour, ink } = Gooselight.data.seats[seat];
    const disc = element("span", "roundel");
    disc.dataset.number = seat + 1;
    disc.setAttribute("aria-hidden", "true");
    disc.style.setProperty("--seat", `rgb(${colour})`);
    disc.style.setProperty("--seat-ink", `rgb(${ink})`);
    return disc;
  }

  /**
   * @param {number} seat
   * @param {Seat[]} seats
   * @returns {string} The name, marked as it is in a view's texts.
   */
  const badged = (seat, seats) =>
    `${String.fromCharCode(FIRST_BADGE + seat)}\u00a0${seats[seat].name}`;

  /** @returns {(string | {seat: number, name: string, number: string})[]} */
  function pieces(text, seats = []) {
    const [first, ...rest] = text.replaceAll(NARROW_SPACE, "\u00a0").split(BADGE);
    const found = [first];
    for (let n = 0; n < rest.length; n += 2) {
      const seat = rest[n].charCodeAt(0) - FIRST_BADGE;
      const known = seats[seat]?.name.replaceAll(NARROW_SPACE, "\u00a0");
      const name = known && rest[n + 1].startsWith(known) ? known : rest[n + 1].match(/^\S*/)[0];
      const shared = seats.filter((each) => each.name === seats[seat]?.name).length > 1;
      found.push({ seat, name, number: shared ? ` ${seat + 1}` : "" });
      found.push(rest[n + 1].slice(name.length));
    }
    return found;
  }

  /** A browser would break a line within "14-59". @param {string} text */
  const withRangesWhole = (text) =>
    Gooselight.marked(text).flatMap((passage) => {
      if (typeof passage !== "string") return passage;
      return passage.split(RANGE).map((part, n) => (n % 2 ? element("span", "range", part) : part));
    });

  /**
   * @param {string} text
   * @param {Seat[]} [seats]
   * @returns {(Node | string)[]}
   */
  function prose(text, seats) {
    return pieces(text, seats).flatMap((piece) => {
      if (typeof piece === "string") return withRangesWhole(piece);
      // <bdi> keeps a name in Arabic or Hebrew from reordering the sentence about it.
      const name = element("bdi", "", ...Gooselight.marked(piece.name));
      const named = element("span", "named", roundel(piece.seat), name);
      if (piece.number) named.append(element("span", "unseen", piece.number));
      return named;
    });
  }

  /**
   * @param {string} text
   * @param {Seat[]} [seats]
   */
  function spoken(text, seats) {
    return pieces(text, seats)
      .map((piece) => (typeof piece === "string" ? piece : piece.name + piece.number))
      .join("")
      .replaceAll(POINTER, "")
      .replace(/\s+/g, " ")
      .trim();
  }

  /** A full stop makes a voice pause. @param {string} text */
  const stopped = (text) => (/[.!?…:;;]$/.test(text) ? text : `${text}.`);

  /** Each row of a table, with its columns' headings before their values. */
  function rowsOf(columns) {
    const headings = columns[0]?.[0] === "" ? columns[0] : [];
    return columns.slice(headings.length ? 1 : 0).map((row) =>
      row
        .map((cell, n) => cell && `${headings[n] ?? ""} ${cell}`.trim())
        .filter(Boolean)
        .join(", "),
    );
  }

  /**
   * @param {object} view
   * @returns {string[]}
   */
  function account({ card, game }) {
    const choices = card.choices.map((choice, n) =>
      [card.numbered ? String(n + 1) : "", ...choice]
        .map((part) => spoken(part, game?.seats))
        .filter(Boolean)
        .join(", "),
    );
    const whole = [
      card.headline,
      card.byline ?? "",
      ...card.sentences,
      card.aside,
      ...rowsOf(card.columns),
      ...choices,
      card.foot,
    ];
    return (card.speech?.length ? card.speech : whole)
      .map((text) => spoken(text, game?.seats))
      .filter(Boolean)
      .map(stopped);
  }

  Object.assign(Gooselight, { element, byId, roundel, badged });
  Object.assign(Gooselight, { POINTER, prose, spoken, stopped, account });
})();
