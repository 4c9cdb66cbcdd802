// What the gallery screen shows beside the turn: a square's story, the invitation and a win.
"use strict";

(() => {
  const { element, byId, marked, createFitter, watchForChange } = Gooselight;
  const SCRAPS = 60;

  Gooselight.createLegend = () => {
    const [legend, picture, title, story] = ["legend", "picture", "title", "story"].map(byId);
    const fit = createFitter(legend);
    const hasChanged = watchForChange();
    return (view, square) => {
      if (!hasChanged(view.board, view.language, view.rules, square)) return;
      const edition = Gooselight.editionOf(view);
      const isDrawn = square !== null && square in Gooselight.shapeOf(view).squares;
      picture.replaceChildren(...(isDrawn ? [Gooselight.closeUp(view, square)] : []));
      document.title = edition.title;
      title.replaceChildren(...marked(edition.title));
      story.replaceChildren(...marked((isDrawn && edition.stories[square]) || ""));
      title.classList.toggle("unseen", Boolean(story.textContent));
      fit();
    };
  };

  Gooselight.createScreenInvitation = (host) => {
    const MOST_TITLES = 3;
    const body = element("div", "invitations");
    host.append(body);
    const fit = createFitter(body);
    const hasChanged = watchForChange();
    return (invitations, language) => {
      if (!hasChanged(invitations, language)) return;
      host.hidden = !invitations.length;
      const sections = invitations.map((each) => {
        const section = element("div", "invite", element("p", "press", each.press));
        const isCurrent = each.language === language;
        if (isCurrent || invitations.length <= MOST_TITLES) {
          section.prepend(element("h2", "", each.title));
        }
        section.lang = each.language;
        section.classList.toggle("is-current", isCurrent);
        return section;
      });
      const hint = invitations.find((each) => each.language === language)?.hint;
      body.replaceChildren(...sections, ...(hint ? [element("p", "hint", hint)] : []));
      fit();
    };
  };

  /** @param {number} seat */
  function scrapOf(seat) {
    const scrap = element("i");
    scrap.style.setProperty("--seat", `rgb(${Gooselight.data.seats[seat].colour})`);
    for (const name of ["--across", "--late", "--spin"]) {
      scrap.style.setProperty(name, String(Math.random()));
    }
    return scrap;
  }

  Gooselight.createCelebration = (medal, confetti) => {
    const hasChanged = watchForChange();
    return (winner) => {
      if (!hasChanged(winner)) return;
      medal.hidden = winner === null;
      medal.replaceChildren();
      confetti.replaceChildren();
      if (winner === null) return;
      medal.append(Gooselight.roundel(winner));
      confetti.append(...Array.from({ length: SCRAPS }, () => scrapOf(winner)));
    };
  };
})();
