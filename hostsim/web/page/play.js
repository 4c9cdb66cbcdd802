/** Starts the table, and joins it to the page. */
"use strict";

(async () => {
  const byId = (id) => document.getElementById(id);
  const board = Gooselight.createBoard(byId("board"));
  const card = Gooselight.createCard(byId("card"), { onChoose: (n) => Gooselight.table.choose(n) });
  const follow = Gooselight.createHerald((sentences) =>
    byId("live").replaceChildren(Gooselight.element("p", "", sentences.join(" "))),
  );
  Gooselight.table = await Gooselight.startTable({
    onView(view) {
      Gooselight.speakIn(view.language);
      Gooselight.translate(document);
      board.show(view);
      card.show(view);
      follow(view);
    },
    onLights: board.light,
    onNotes() {},
    onSettings() {},
    onNotice() {},
  });
  for (const button of document.querySelectorAll("[data-press]")) {
    button.addEventListener("click", () => Gooselight.table.press(button.dataset.press));
  }
})();
