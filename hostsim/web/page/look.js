// A square, a detail or the whole object, seen closely, with all that is known of it.
"use strict";

(() => {
  const FACTS = ["maker", "date", "place", "technique", "collection", "number"];
  const MARGIN = 1.12; // round a square, so that it is seen in its place

  /** @type {(tag: string, classes?: string, ...children: (Node | string)[]) => HTMLElement} */
  const element = Gooselight.element;
  const { marked } = Gooselight;

  /** @typedef {{picture: Node | null, over: string, title: string, text: Node[]}} Leaf */

  /** Nothing, if an older translation has no word for it.
   * @param {string} tag @param {string} key @param {Record<string, string>} [slots] */
  function worded(tag, key, slots) {
    const made = element(tag);
    Gooselight.write(made, key, slots);
    return made.textContent ? [made] : [];
  }

  /** @param {string | undefined} prose */
  const paragraphs = (prose, classes = "") =>
    prose
      ? prose.split("\n\n").map((text) => element("p", classes, ...marked(text)))
      : [];

  /** @param {string} classes @param {string} key Its heading's @param {Node[]} content */
  const section = (classes, key, content) =>
    content.length ? [element("div", classes, ...worded("h3", key), ...content)] : [];

  /** @param {string} classes @param {() => void} act @param {...(Node | string)} content */
  function button(classes, act, ...content) {
    const made = element("button", classes, ...content);
    made.setAttribute("type", "button");
    made.addEventListener("click", act);
    return made;
  }

  /** @param {BoardView} view @param {number} square @returns {Leaf} */
  function squareLeaf(view, square) {
    const { texts, plain, rules, about, transcription } = Gooselight.looksOf(view);
    const { names, stories } = Gooselight.editionOf(view);
    const [rule, ...printed] =
      rules[Gooselight.rulesKey(view)]?.[square] ?? rules[""][square] ?? [];
    const [x, y, side, turn] = Gooselight.shapeOf(view).squares[square].frame;
    const number = Gooselight.say("display.square", { n: square });
    const quoted = printed.flatMap((each) => paragraphs(transcription[each]));
    const here = Gooselight.seatsOn(view, square).map((name) =>
      element("li", "", ...Gooselight.prose(name, view.game?.seats)),
    );
    return {
      picture: Gooselight.cutOut(view, [x, y, side * MARGIN, side * MARGIN, turn]),
      over: names[square] && square ? number : "",
      title: names[square] ?? number,
      text: [
        ...paragraphs(stories[square], "look-story"),
        ...section("look-rule", "look.rule", paragraphs(rule === undefined ? plain : texts[rule])),
        ...section("look-here", "look.here", here.length ? [element("ul", "", ...here)] : []),
        ...paragraphs(texts[about[square]]),
        ...section(
          "look-quoted",
          "look.print_says",
          quoted.length ? [element("blockquote", "", ...quoted)] : [],
        ),
      ],
    };
  }

  /** @param {BoardView} view @param {number} detail */
  function pictureOfDetail(view, detail) {
    const part = Gooselight.partOfDetail(view, detail);
    return part && Gooselight.cutOut(view, part);
  }

  /** @param {BoardView} view @param {number} detail @returns {Leaf} */
  function detailLeaf(view, detail) {
    const { name, about } = Gooselight.looksOf(view).details[detail];
    const over = Gooselight.say("look.detail");
    return { picture: pictureOfDetail(view, detail), over, title: name, text: paragraphs(about) };
  }

  /** @param {Record<string, string>} object */
  function factsOf(object) {
    const given = FACTS.filter((key) => object[key]);
    const terms = given.map((key) => worded("dt", `look.${key}`));
    if (!given.length || terms.some((term) => !term.length)) {
      return paragraphs(given.map((key) => object[key]).join(" · "));
    }
    const rows = given.flatMap((key, n) => [
      ...terms[n],
      element("dd", "", ...marked(object[key])),
    ]);
    return [element("dl", "look-facts", ...rows)];
  }

  /** @param {string | undefined} href */
  function linkTo(href) {
    if (!href || Gooselight.data.kiosk) return [];
    const [link = element("a", "", href)] = worded("a", "look.link");
    Object.assign(link, { href, target: "_blank", rel: "noopener noreferrer" });
    return [element("p", "look-link", link)];
  }

  /** @param {BoardView} view @param {Node} picture @param {(what: LookedAt) => void} go @returns {Leaf} */
  function objectLeaf(view, picture, go) {
    const { object, details } = Gooselight.looksOf(view);
    const { title, credit } = Gooselight.editionOf(view);
    const listed = details.map(({ name }, detail) => {
      const thumb = element("span", "look-thumb", pictureOfDetail(view, detail) ?? "");
      return element(
        "li",
        "",
        button("", () => go({ detail }), thumb, element("span", "", ...marked(name))),
      );
    });
    const text = [
      ...paragraphs(credit, "look-credit"),
      ...factsOf(object),
      ...paragraphs(object.about),
      ...linkTo(object.link),
      ...section(
        "look-details",
        "look.details",
        listed.length ? [element("ul", "", ...listed)] : [],
      ),
      ...paragraphs(object.note, "look-credit"),
    ];
    return { picture, over: "", title, text };
  }

  /** The squares and then the details, in a ring. @param {BoardView} view @returns {LookedAt[]} */
  function strollOf(view) {
    const squares = Object.keys(Gooselight.shapeOf(view).squares).map(Number);
    const details = Gooselight.looksOf(view).details.map((_, detail) => ({ detail }));
    return [...squares.map((square) => ({ square })), ...details];
  }

  /** @param {BoardView} view @param {LookedAt} what */
  function nameOf(view, { square, detail = 0 }) {
    if (square === undefined) return Gooselight.looksOf(view).details[detail].name;
    const name = Gooselight.editionOf(view).names[square];
    return name ?? Gooselight.say("display.square", { n: square });
  }

  Gooselight.hasObject = (view) => {
    const { object, details } = Gooselight.looksOf(view);
    return Boolean(
      Object.keys(object).length || details.length || Gooselight.editionOf(view).credit,
    );
  };

  Gooselight.createLooking = (dialog) => {
    const viewer = Gooselight.createViewer();
    const [over, title] = [element("p", "look-over"), element("h2")];
    const heading = element("div", "look-heading", over, title);
    const [picture, text] = [element("div", "look-picture"), element("div", "look-text")];
    const words = element("div", "look-words", heading, text);
    const leaf = element("div", "look-leaf", picture, words);
    const close = element("button", "look-button look-close");
    const toObject = button("look-button", () => go({ object: true }));
    const [previous, next] = [-1, 1].map((way) => button("look-step", () => stroll(way)));
    const foot = element("div", "look-foot", previous, next);
    title.id = `${dialog.id || "look"}-heading`;
    title.tabIndex = -1;
    title.autofocus = window === top; // a frame from another origin reports it as an error
    words.tabIndex = 0; // so that a keyboard can scroll it
    words.setAttribute("role", "group");
    heading.setAttribute("aria-live", "polite");
    heading.setAttribute("aria-atomic", "true");
    close.setAttribute("type", "button");
    close.dataset.closes = "";
    for (const named of [dialog, words]) named.setAttribute("aria-labelledby", title.id);
    dialog.classList.add("look");
    dialog.append(element("div", "look-head", toObject, close), leaf, foot);

    /** @type {BoardView} */
    let view;
    /** @type {LookedAt} */
    let shown = { object: true };

    /** @param {number} way */
    function neighbour(way) {
      const all = strollOf(view);
      const at = all.findIndex(
        (each) => each.square === shown.square && each.detail === shown.detail,
      );
      return all[(at + way + all.length) % all.length];
    }

    /** @param {number} way */
    function stroll(way) {
      show(view, neighbour(way));
    }

    /** The button that was pressed goes, so the focus needs a new home. @param {LookedAt} what */
    function go(what) {
      show(view, what);
      title.focus({ preventScroll: true });
    }

    /** @param {BoardView} current @param {LookedAt} what */
    function show(current, what) {
      [view, shown] = [current, what];
      const { square, detail } = what;
      const made =
        square !== undefined
          ? squareLeaf(view, square)
          : detail !== undefined
            ? detailLeaf(view, detail)
            : objectLeaf(view, viewer.element, go);
      over.replaceChildren(...marked(made.over));
      title.replaceChildren(...marked(made.title));
      picture.replaceChildren(made.picture ?? "");
      picture.hidden = !made.picture;
      text.replaceChildren(...made.text);
      dialog.classList.toggle("is-object", Boolean(what.object));
      Gooselight.write(close, "web.close");
      Gooselight.write(toObject, "look.object");
      toObject.hidden = Boolean(what.object);
      foot.hidden = Boolean(what.object);
      if (what.object) viewer.show(view);
      else {
        previous.replaceChildren(
          ...worded("small", "look.previous"),
          " ",
          element("span", "", ...marked(nameOf(view, neighbour(-1)))),
        );
        next.replaceChildren(
          ...worded("small", "look.next"),
          " ",
          element("span", "", ...marked(nameOf(view, neighbour(1)))),
        );
      }
      leaf.scrollTop = words.scrollTop = 0;
    }

    dialog.addEventListener("keydown", (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!way || shown.object || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      stroll(way);
    });
    return { show };
  };
})();
