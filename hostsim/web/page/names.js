// The boxes in which the players' names are typed. Nothing is kept until they are read.
"use strict";

/** @param {HTMLElement} list */
Gooselight.createNames = (list) => {
  const { element, roundel, say, LONGEST_NAME } = Gooselight;

  /** @type {string[]} For every seat, even those that are not on show. */
  let names = [];

  /** @param {number} seat @param {string} unnamed */
  function rowOf(seat, unnamed) {
    const [box, count] = [element("input"), element("span", "letters")];
    Object.assign(box, { type: "text", dir: "auto", value: names[seat], placeholder: unnamed });
    Object.assign(box, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
    box.setAttribute("aria-label", say("web.name_of", { n: seat + 1 }));
    count.setAttribute("aria-hidden", "true");

    /** `maxlength` would count some letters as two. @param {Event} [event] */
    function measure(event) {
      const isComposing = event instanceof InputEvent && event.isComposing;
      const letters = [...box.value].slice(0, LONGEST_NAME);
      names[seat] = letters.join("");
      if (!isComposing && box.value !== names[seat]) box.value = names[seat];
      count.textContent = `${letters.length}/${LONGEST_NAME}`;
    }

    for (const type of ["input", "compositionend"]) box.addEventListener(type, measure);
    measure();
    return element("li", "", roundel(seat), box, count);
  }

  return {
    /** @param {string[]} typed */
    fill: (typed) => (names = [...typed]),
    /** @param {number} players One has the Jester for company. @param {string[]} unnamed */
    show(players, unnamed) {
      list.replaceChildren(...unnamed.slice(0, players).map((name, seat) => rowOf(seat, name)));
      if (players === 1) list.append(element("li", "", roundel(1), say("display.jester")));
    },
    read: () => names,
  };
};

/**
 * A sandboxed frame may forbid a form to be submitted, so its button and Enter are heard instead.
 * @param {HTMLElement} form @param {() => void} accept
 */
Gooselight.onAccept = (form, accept) => {
  form.querySelector("button")?.addEventListener("click", (event) => {
    event.preventDefault();
    accept();
  });
  form.addEventListener("keydown", (event) => {
    const isInBox = event.target instanceof HTMLInputElement && !event.isComposing;
    if (event.key !== "Enter" || !isInBox) return;
    event.preventDefault(); // or the same press would work the button that gets the focus next
    accept();
  });
};
