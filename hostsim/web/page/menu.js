// All that can be done to a game besides playing it: the tools, the menu and their dialogs.
"use strict";

/**
 * @param {object} page
 * @param {GameTable} page.table
 * @param {GameScreen} page.game
 * @param {Dialogs} page.dialogs
 * @param {() => BoardView} page.view What is on show, in setup or in play
 * @param {(what: LookedAt) => void} page.look
 * @param {(last: TableView) => void} page.onEnded
 */
Gooselight.createMenu = ({ table, game, dialogs, view, look, onEnded }) => {
  const { byId, say } = Gooselight;
  const names = Gooselight.createNames(byId("names"));
  const undoGuard = Gooselight.createGuard();

  /** @param {string} id @param {() => void} act */
  const on = (id, act) => byId(id).addEventListener("click", act);
  /** @param {TableView} now */
  const playersIn = (now) => now.game?.seats.filter(({ jester }) => !jester).length ?? 0;

  /** @param {string} [headline] @param {string} [sentence] */
  function resume(headline, sentence = "") {
    dialogs.close();
    game.open(table, headline ? { headline, sentences: [sentence] } : undefined);
    game.focus();
  }

  function open() {
    const { last } = Gooselight.shapeOf(view());
    const seats = view().game?.seats;
    byId("shortening").hidden = !table.view().canShorten;
    Gooselight.write(byId("shorten-about"), "web.win_reach", { last });
    byId("jester-setting").hidden = Boolean(seats?.every(({ jester }) => !jester));
    byId("open-object").hidden = !Gooselight.hasObject(view());
    dialogs.open("menu");
  }

  function openTally() {
    Gooselight.showTally(table.view());
    dialogs.open("tally");
  }

  function undo() {
    if (!undoGuard.admits()) return;
    undoGuard.close(300);
    const { canUndo, undoLimit: last } = table.view();
    if (canUndo) return resume(say("display.undone"), table.undo());
    resume(say("display.undo"), say(last ? "web.undo_limit" : "display.nothing_to_undo", { last }));
  }

  function end() {
    const last = table.view();
    dialogs.close();
    table.end();
    onEnded(last);
  }

  on("undo", undo);
  on("open-menu", open);
  on("open-tally", openTally);
  on("rail", openTally);
  on("open-object", () => look({ object: true }));
  on("open-history", () => {
    Gooselight.showHistory(table);
    dialogs.open("history");
  });
  on("open-rules", () => {
    byId("rules-text").replaceChildren(...Gooselight.rulesOf(table, view()));
    dialogs.open("rules");
  });
  on("open-players", () => {
    const offers = table.offers();
    names.fill(offers.names);
    names.show(playersIn(table.view()), offers.unnamed);
    Gooselight.write(byId("names-hint"), "web.name_limit", { last: Gooselight.LONGEST_NAME });
    dialogs.open("players");
  });
  Gooselight.onAccept(byId("names-form"), () => {
    table.rename(names.read());
    resume();
  });
  on("shorten", () => {
    table.shorten();
    const { last } = Gooselight.shapeOf(view());
    resume(say("display.length_quick"), say("display.shortened", { last }));
  });
  on("new-game", () => {
    const { phase, history } = table.view();
    if (phase === "over" || !history.length) end();
    else dialogs.open("confirm");
  });
  on("end-game", end);
  on("start-afresh", end);
  on("play-again", () => {
    const last = table.view();
    table.begin(last.board, last.rules, playersIn(last), true);
    resume();
  });

  return { open, openTally };
};
