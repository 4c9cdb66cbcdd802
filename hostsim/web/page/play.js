// Starts the table, and joins it to the page's screens, dialogs and preferences.
"use strict";

(() => {
  const { data, byId, preferences } = Gooselight;
  /** @type {("sound" | "still" | "readAloud" | "realDice" | "jester" | "keys")[]} */
  const SWITCHES = ["sound", "still", "readAloud", "realDice", "jester", "keys"];
  const systemStill = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {string[]} */
  const codes = data.languages.map((/** @type {{code: string}} */ { code }) => code);
  /** @type {HTMLSelectElement} */
  const languages = byId("language");

  /** @type {GameTable} */
  let table;
  /** @type {ReturnType<GameTable["settings"]>} */
  let first;
  /** @type {{open(last?: TableView): void, show(): void, begin(): void, view(): BoardView}} */
  let setup;
  /** @type {{open(): void, openTally(): void}} */
  let menu;

  const sound = Gooselight.createSound();
  const looking = Gooselight.createLooking(byId("looking"));
  const dialogs = Gooselight.createDialogs(() => {
    voice.catchUp();
    game.pace();
  });
  const voice = Gooselight.createVoice(byId("live"), {
    readsAloud: () => isOn("readAloud"),
    onBusy: () => game.pace(),
    onVoice: (/** @type {boolean} */ found) => notices.post("voice", found ? "" : "no_voice"),
  });
  const notices = Gooselight.createNotices(byId("notice"), {
    announce: (/** @type {string} */ text) => voice.announce([text]),
    onResume: () => location.reload(),
  });
  const game = Gooselight.createGame({
    play: (tune) => sound.play(isOn("sound") ? tune : []),
    proclaim: voice.proclaim,
    onLook: look,
    onOver: () => menu.openTally(),
    usesRealDice: () => isOn("realDice"),
    onRealDice: () => realDice.ask(table.view()),
    isHeld: () => voice.isSpeaking() || Boolean(dialogs.current()) || !isOn("jester"),
  });
  const realDice = Gooselight.createRealDice(dialogs, game.throw);

  const isPlaying = () => document.body.dataset.screen === "game";
  const view = () => (isPlaying() ? table.view() : setup.view());

  /** @param {typeof SWITCHES[number]} name @returns {boolean} */
  function isOn(name) {
    const chosen = preferences.get(name);
    if (chosen !== null) return chosen;
    if (name === "sound") return first.sound;
    // The first released page let a player overrule the device, and kept that in the save.
    return first.still || (systemStill.matches && !preferences.get("systemStill"));
  }

  // Showing

  /** @param {LookedAt} what */
  function look(what) {
    looking.show(view(), what);
    dialogs.open("looking");
  }

  /** @param {"setup" | "game"} screen */
  function turnTo(screen) {
    document.body.dataset.screen = screen;
    for (const id of ["setup", "game"]) byId(id).hidden = id !== screen;
  }

  function showGame() {
    turnTo("game");
    Gooselight.showTitle(view());
    game.open(table);
  }

  /** @param {TableView} [last] */
  function showSetup(last) {
    game.close();
    voice.proclaim([]);
    turnTo("setup");
    setup.open(last);
  }

  /** @param {string} code */
  function showWords(code) {
    Gooselight.speakIn(code);
    Gooselight.translate(document);
    languages.value = code;
    byId("language-name").textContent = languages.selectedOptions[0].text;
    notices.show();
  }

  function showSwitches() {
    for (const name of SWITCHES) /** @type {HTMLInputElement} */ (byId(name)).checked = isOn(name);
    game.setStill(isOn("still"));
    game.pace();
  }

  /** @param {string} kind */
  function onNotice(kind) {
    notices.post("table", kind);
    if (!notices.isStopped()) return;
    if (first) game.close();
    dialogs.close();
    voice.proclaim([]);
    document.body.classList.add("stopped");
    for (const part of document.querySelectorAll("header, main")) part.setAttribute("inert", "");
    if (document.hasFocus()) byId("notice-button").focus();
  }

  // Acting

  async function changeLanguage() {
    const code = languages.value;
    const isLoaded = await Gooselight.loadLanguage(code).then(
      () => true,
      () => false,
    );
    if (code !== languages.value) return;
    if (!isLoaded) return showWords(Gooselight.language());
    await table.speakIn(code);
    preferences.set("language", code);
    showWords(code);
    if (isPlaying()) showGame();
    else setup.show();
  }

  /** @param {string} key @returns {boolean} */
  function onKey(key) {
    const digit = Number(key);
    if (!isOn("keys") || notices.isStopped()) return false;
    if (digit && dialogs.current() === "dice") realDice.enter(digit);
    else if (dialogs.current()) return false;
    else if (key === "menu") menu.open();
    else if (key === "press") (isPlaying() ? game.press : setup.begin)();
    else if (!isPlaying()) return false;
    else if (key === "standings") voice.proclaim(Gooselight.standings(view()));
    else if (game.step() === "throw" && isOn("realDice")) {
      realDice.ask(table.view());
      realDice.enter(digit);
    } else game.answer(digit - 1);
    return true;
  }

  function listen() {
    for (const name of SWITCHES) {
      byId(name).addEventListener("change", () => {
        preferences.set(name, !isOn(name));
        showSwitches();
      });
    }
    byId("readAloud").addEventListener("change", () => {
      notices.post("voice", "");
      const sentences = isPlaying() ? game.account() : [byId("aim").textContent];
      voice.proclaim(isOn("readAloud") ? sentences : []);
    });
    // A click leaves the focus where it was, so that Space still throws.
    for (const tool of document.querySelectorAll("button.tool")) {
      tool.addEventListener("mousedown", (event) => document.hasFocus() && event.preventDefault());
    }
    languages.addEventListener("change", changeLanguage);
    systemStill.addEventListener("change", showSwitches);
    Gooselight.listenToKeys(onKey);
  }

  // Starting

  /** The first of the browser's languages that the table has, even if of another region. */
  function browsersLanguage() {
    /** @param {string} code */
    const stem = (code) => code.split("-")[0];
    return navigator.languages
      .flatMap((wish) => [
        codes.find((code) => code.toLowerCase() === wish.toLowerCase()),
        codes.find((code) => stem(code) === stem(wish)),
      ])
      .find(Boolean);
  }

  /** @param {string} code @returns {Promise<string>} Or the table's first, if that cannot be had. */
  const loaded = (code) =>
    Gooselight.loadLanguage(code).then(
      () => code,
      () => codes[0],
    );

  async function start() {
    for (const { code, name } of data.languages) {
      languages.append(Object.assign(new Option(name, code), { lang: code }));
    }
    byId("languages").hidden = codes.length < 2;
    const chosen = codes.find((code) => code === preferences.get("language"));
    const wished = chosen ?? (preferences.get("visited") ? undefined : browsersLanguage());
    showWords(await loaded(wished ?? codes[0]));
    table = await Gooselight.startTable({ onNotice });
    first = table.settings();
    const code = await loaded(wished ?? first.language);
    await table.speakIn(code);
    showWords(code);
    const onBegun = () => {
      showGame();
      game.focus();
    };
    setup = Gooselight.createSetup(table, { onBegun, onLook: look });
    menu = Gooselight.createMenu({ table, game, dialogs, view, look, onEnded: showSetup });
    listen();
    showSwitches();
    if (table.view().game) showGame();
    else showSetup();
  }

  start().catch((error) => {
    console.error(error);
    onNotice("unavailable");
  });
})();
