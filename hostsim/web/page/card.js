/**
 * The turn, a menu or a notice, printed large on a card. Needs words.js, prose.js and board.js.
 *
 *   const card = Gooselight.createCard(host, { closeUp: true, onChoose(index) {} });
 *   card.show(view);
 *   Gooselight.die(face)      // a new element: give it a width
 *
 * Both options may be left out. With `onChoose` a menu's entries are buttons, and with `closeUp`
 * the turn's square is shown beside its words. Give `host` a height: the type begins at the CSS
 * property `--card-type`, and shrinks to fit as far as `--card-least-type`, after which it scrolls.
 */
"use strict";
window.Gooselight ??= {};

(() => {
  const { element, prose, POINTER } = Gooselight;
  const SVG = "http://www.w3.org/2000/svg";
  const MOST_IN_A_COLUMN = 6;
  const FITS = [1, 0.92, 0.84, 0.77, 0.7, 0.63, 0.56, 0.5, 0.44, 0.38, 0.32];
  const SQUEEZES = ["crowded", "joined", "run-on"]; // see card.css
  // The places of the pips, counted along the rows of a grid of three by three.
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  function shape(tag, attributes, ...children) {
    const made = document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  /** @param {number} face A teetotum's faces past six are numerals, and 0 is yet to be thrown. */
  function die(face) {
    const marks = PIPS[face - 1]?.map((at) =>
      shape("circle", { cx: 26 + 24 * (at % 3), cy: 25 + 24 * Math.floor(at / 3), r: 8.5 }),
    ) ?? [shape("text", { x: 50, y: 70, "font-size": 60, "text-anchor": "middle" }, face || "?")];
    return shape("svg", { class: "die", viewBox: "0 0 100 100", "aria-hidden": true }, ...marks);
  }

  function rowOf(cells, seats) {
    const isHeading = cells[0] === "";
    const cellOf = (text, n) => {
      const heads = text && (isHeading || n === 0);
      const cell = element(heads ? "th" : "td", "", ...prose(text, seats));
      if (heads) cell.scope = isHeading ? "col" : "row";
      return cell;
    };
    return element("tr", "", ...cells.map(cellOf));
  }

  /**
   * @param {HTMLElement} host
   * @param {{closeUp?: boolean, onChoose?: (index: number) => void}} [options]
   * @returns {{show(view: object): void}}
   */
  function createCard(host, { closeUp = false, onChoose } = {}) {
    const headline = element("h2", "card-headline");
    const sentences = element("div", "card-sentences");
    const aside = element("p", "card-aside");
    const byline = element("p", "card-byline");
    const explanation = element("p", "card-aside");
    const words = element("div", "card-prose", headline, byline, sentences, aside);
    const turn = element("div", "card-turn", words);
    const dice = element("div", "card-dice");
    const columns = element("table", "card-columns");
    const choices = element("div", "card-choices");
    const body = element("div", "card-body", turn, dice, columns, choices, explanation);
    const foot = element("p", "card-foot");
    host.classList.add("card");
    host.append(body, foot);
    let printed = "";
    let thrown = "";

    const overflows = () => body.scrollHeight > body.clientHeight + 1;

    function shrink() {
      let [low, high] = [0, FITS.length - 1];
      for (let tried = 0; low < high; tried = (low + high) >> 1) {
        body.style.setProperty("--fit", FITS[tried]);
        if (overflows()) low = tried + 1;
        else high = tried;
      }
      body.style.setProperty("--fit", FITS[low]);
    }

    function fit() {
      turn.classList.remove(...SQUEEZES);
      shrink();
      for (const squeeze of SQUEEZES) {
        if (!overflows()) break;
        turn.classList.add(squeeze);
        shrink();
      }
      // What scrolls must be within reach of the keyboard.
      if (overflows()) body.tabIndex = 0;
      else if (document.activeElement !== body) body.removeAttribute("tabindex");
    }

    function addChoice() {
      const index = choices.children.length;
      const choice = element(onChoose ? "button" : "div", "choice");
      if (onChoose) choice.addEventListener("click", () => onChoose(index));
      choices.append(choice);
      return choice;
    }

    /** The buttons are kept from one menu to the next, and so is the focus. */
    function offer(card, seats) {
      while (choices.children.length > card.choices.length) choices.lastChild.remove();
      choices.style.setProperty("--columns", Math.ceil(card.choices.length / MOST_IN_A_COLUMN));
      card.choices.forEach(([label, value], n) => {
        const choice = choices.children[n] ?? addChoice();
        choice.replaceChildren(element("span", "choice-label", ...prose(label, seats)));
        if (card.numbered) choice.prepend(element("span", "choice-number", String(n + 1)), " ");
        if (value) choice.append(" ", element("span", "choice-value", ...prose(value, seats)));
        choice.dataset.mark = card.marks?.[n] ?? "";
        if (onChoose) choice.disabled = Boolean(card.drawn) && card.drawn !== "asked";
        if (n === card.marked) choice.setAttribute("aria-current", "true");
        else choice.removeAttribute("aria-current");
      });
    }

    function print(view) {
      const [card, seats] = [view.card, view.game?.seats];
      const set = (node, text) => node.replaceChildren(...(text ? prose(text, seats) : []));
      set(headline, card.headline);
      set(byline, card.byline);
      set(aside, !card.drawn && card.aside);
      set(explanation, card.drawn && card.aside);
      host.classList.toggle("drawn", Boolean(card.drawn));
      host.classList.toggle("lengthy", Boolean(card.lengthy));
      host.dataset.drawn = card.drawn ?? "";
      set(foot, card.foot.replace(POINTER, "").trim());
      foot.hidden = !card.foot;
      foot.classList.toggle("urgent", card.foot.startsWith(POINTER));
      sentences.replaceChildren(
        ...card.sentences.map((text) => element("p", "", ...prose(text, seats), " ")),
      );
      for (const each of sentences.children) {
        const first = [...each.childNodes].find((node) => node.textContent);
        each.classList.toggle("names-player", first instanceof Element);
      }
      columns.replaceChildren(...card.columns.map((cells) => rowOf(cells, seats)));
      offer(card, seats);
      turn.replaceChildren(words);
      if (closeUp && !card.drawn && Gooselight.data.boards[view.board].squares[card.square]) {
        turn.prepend(Gooselight.closeUp(view, card.square));
      }
      body.scrollTop = 0;
      fit();
    }

    function roll({ dice: faces, tumbling }) {
      const tilted = (face, n) => {
        const made = die(face);
        if (tumbling) made.style.rotate = `${((face * 5 + n * 3) % 7) * 6 - 18}deg`;
        return made;
      };
      dice.replaceChildren(...faces.map(tilted));
    }

    function show(view) {
      const { dice: faces, tumbling, ...rest } = view.card;
      const throwing = JSON.stringify([faces, tumbling]);
      const printing = JSON.stringify([view.board, view.language, view.rules, faces.length, rest]);
      if (throwing !== thrown) roll(view.card);
      if (printing !== printed) print(view);
      [thrown, printed] = [throwing, printing];
    }

    new ResizeObserver(() => requestAnimationFrame(fit)).observe(host);
    document.fonts.addEventListener("loadingdone", fit);
    return { show };
  }

  Object.assign(Gooselight, { createCard, die });
})();
