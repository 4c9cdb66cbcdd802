// The first screen, #setup: what the game is, and all the questions that the table file leaves open.
"use strict";

/**
 * @param {GameTable} table
 * @param {{onBegun(): void, onLook: BoardOptions["onLook"]}} listeners
 */
Gooselight.createSetup = (table, { onBegun, onLook }) => {
  const USUAL_PLAYERS = 2;

  const { byId, element, say, marked, editionOf } = Gooselight;
  const board = Gooselight.createBoard(byId("setup-board"), { onLook });
  const names = Gooselight.createNames(byId("setup-names"));
  const guard = Gooselight.createGuard(() => (byId("setup").dataset.ready = ""));
  /** @type {HTMLSelectElement} */
  const count = byId("count");

  let offers = table.offers();
  const answers = { board: 0, players: USUAL_PLAYERS, rules: new Set(offers.boards[0].rules) };

  /** @returns {BoardView} */
  const view = () => ({
    board: answers.board,
    language: Gooselight.language(),
    rules: [...answers.rules],
    game: null,
  });

  /**
   * @param {string} type @param {string} name @param {string} value @param {boolean} checked
   * @param {...(Node | string)} label
   */
  function option(type, name, value, checked, ...label) {
    const input = Object.assign(element("input"), { type, name, value, checked });
    return element("label", "option", input, ...label);
  }

  /** @param {string} text */
  const labelOf = (text) => element("span", "", ...marked(text));

  /** @param {string} id @param {HTMLElement[]} options @param {number} fewest Worth asking about */
  function ask(id, options, fewest) {
    byId(id).hidden = options.length < fewest;
    byId(id).lastElementChild?.replaceChildren(...(byId(id).hidden ? [] : options));
  }

  function askGame() {
    const games = offers.boards.map((_, number) => {
      const { title } = editionOf({ ...view(), board: number });
      const src = Gooselight.data.thumbnails[number];
      const picture = Object.assign(new Image(), { alt: "" }, src ? { src } : {});
      const isChosen = number === answers.board;
      return option("radio", "game", String(number), isChosen, picture, labelOf(title));
    });
    ask("games", games, 2);
  }

  function askPlayers() {
    const counts = offers.unnamed.map((_, seat) => {
      const players = say("display.players", { n: seat + 1 });
      return new Option(seat ? players : `${players} + ${say("display.jester")}`, `${seat + 1}`);
    });
    count.replaceChildren(...counts);
    count.value = String(answers.players);
    count.hidden = offers.players !== null;
  }

  function showPlayers() {
    const limit = say("web.name_limit", { last: Gooselight.LONGEST_NAME });
    const mayBeAlone = answers.players === USUAL_PLAYERS && !count.hidden;
    const alone = answers.players === 1 ? say("display.players_alone") : "";
    names.show(answers.players, offers.unnamed);
    const hint = `${limit} ${mayBeAlone ? say("web.alone") : alone}`;
    byId("setup-hint").replaceChildren(...marked(hint));
  }

  function askRules() {
    const { lengths, houseRules } = offers.boards[answers.board];
    const chosen = lengths.find(({ name }) => answers.rules.has(name)) ?? lengths[0];
    const timed = lengths.map(({ name, label, minutes }) => {
      const n = minutes[answers.players - 1];
      const time = element("small", "", n ? say("display.minutes", { n }) : "");
      const named = element("b", "", ...marked(label));
      return option("radio", "length", name, name === chosen.name, named, time);
    });
    const others = houseRules.map(({ name, label }) =>
      option("checkbox", "rule", name, answers.rules.has(name), labelOf(label)),
    );
    ask("lengths", timed, 2);
    ask("house-rules", others, 1);
  }

  function showGame() {
    const { title, credit } = editionOf(view());
    Gooselight.showTitle(view());
    byId("setup-title").replaceChildren(...marked(title));
    byId("credit").replaceChildren(...marked(credit));
    byId("aim").replaceChildren(...marked(`${say("web.about")} ${Gooselight.aimOf(table, view())}`));
    const { last } = Gooselight.shapeOf(view());
    const medium = answers.rules.has("bounce") && "rules.about_bounce";
    const hint = answers.rules.has("quick") ? "display.shortened" : medium;
    byId("length-hint").hidden = !hint;
    if (hint) Gooselight.write(byId("length-hint"), hint, { last });
    board.show(view());
  }

  /** In the page's language, with the answers so far. */
  function show() {
    offers = table.offers();
    byId("setup-notice").replaceChildren(...marked(table.view().notice));
    byId("setup-notice").hidden = !byId("setup-notice").textContent;
    for (const part of [askGame, askPlayers, showPlayers, askRules, showGame]) part();
  }

  /** @param {TableView} [last] A game whose answers are offered again */
  function open(last) {
    if (last?.game) {
      answers.board = last.board;
      answers.rules = new Set(last.rules);
      answers.players = last.game.seats.filter(({ jester }) => !jester).length;
    }
    answers.players = offers.players ?? answers.players;
    names.fill(table.offers().names);
    delete byId("setup").dataset.ready;
    guard.close(last ? 400 : 0, true);
    show();
  }

  byId("setup-form").addEventListener("change", ({ target }) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    if (target === count) {
      answers.players = Number(value);
      showPlayers();
    } else if (name === "game") {
      answers.board = Number(value);
      answers.rules = new Set(offers.boards[answers.board].rules);
    } else if (name === "length") {
      for (const each of offers.boards[answers.board].lengths) answers.rules.delete(each.name);
      if (value !== "printed") answers.rules.add(value);
    } else if (name === "rule") {
      answers.rules[checked ? "add" : "delete"](value);
    }
    if (target === count || name === "game") askRules();
    showGame();
  });

  function begin() {
    if (!guard.admits()) return;
    table.rename(names.read());
    table.begin(answers.board, [...answers.rules], answers.players);
    onBegun();
  }

  Gooselight.onAccept(byId("setup-form"), begin);
  return { open, show, view, begin };
};
