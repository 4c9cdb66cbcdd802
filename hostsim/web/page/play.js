/** Starts the table, and joins it to the page. */
"use strict";

(() => {
  const { data, element, preferences, editionOf } = Gooselight;
  const LIVE_MS = 15000; // by when a screen reader has taken a text from the live region
  const byId = (id) => document.getElementById(id);
  const systemStill = matchMedia("(prefers-reduced-motion: reduce)");

  let table, view;
  let lights = {};
  let sounding = true;
  let speaking = false;
  const unsaid = []; // behind a dialog, the live region is not heard
  let earlyNotice = ""; // one that came before the language was known

  const board = Gooselight.createBoard(byId("board"));
  const enlarged = Gooselight.createEnlarged(byId("window"));
  const card = Gooselight.createCard(byId("card"), {
    closeUp: true,
    onChoose: (index) => table.choose(index),
  });
  const rail = Gooselight.createRail(byId("seats"), openPlayers);
  const names = Gooselight.createNames(byId("names"), (seat, name) => table.rename(seat, name));
  const history = Gooselight.createHistory(byId("history"));
  const sound = Gooselight.createSound();
  const herald = Gooselight.createHerald(proclaim);
  const notices = Gooselight.createNotices(byId("notice"), {
    announce: (text) => announce([text]),
    onResume: () => (table ? table.takeBack() : location.reload()),
  });
  const speech = Gooselight.createSpeech({
    onBusy(busy) {
      speaking = busy;
      paceJester();
    },
    onVoice: (found) => notices.post("voice", found ? "" : "no_voice"),
  });
  const dialogs = Gooselight.createDialogs(() => {
    if (!dialogs.current()) for (const tell of unsaid.splice(0)) tell();
    paceJester();
  });

  // Telling

  function paceJester() {
    table?.holdJester(speaking || Boolean(dialogs.current()) || !preferences.get("jester"));
  }

  /** A new node each time, so that the same words are said again. @param {string[]} sentences */
  function announce(sentences) {
    if (dialogs.current()) return unsaid.push(() => announce(sentences));
    const said = element("p", "", sentences.join(" "));
    byId("live").append(said);
    setTimeout(() => said.remove(), LIVE_MS);
  }

  /** @param {string[]} sentences */
  function proclaim(sentences) {
    announce(sentences);
    if (preferences.get("readAloud")) speech.speak(sentences, view.language);
  }

  // Showing

  function showWords(language) {
    Gooselight.speakIn(language);
    Gooselight.translate(document);
    byId("language").value = language;
    byId("language-name").textContent = byId("language").selectedOptions[0].text;
    for (const tool of document.querySelectorAll("button.tool"))
      tool.title = tool.textContent.trim();
    notices.show();
  }

  function showEdition() {
    const { title, credit } = editionOf(view);
    const [width, height] = data.boards[view.board].size;
    document.title = byId("title").textContent = byId("enlarged-heading").textContent = title;
    document.body.style.setProperty("--aspect", width / height);
    document.body.classList.toggle("upright", width < 1.1 * height);
    byId("credit").textContent = credit;
    showWords(view.language);
  }

  /** Whoever was in a menu is put in the next one, and then on THROW: never on an answer. */
  function keepFocus(focused, before) {
    const choices = [...byId("card").querySelectorAll(".choice")];
    const isLost = !focused.isConnected || focused.closest("[hidden], .choice:disabled");
    const hasMovedOn = choices.includes(focused) && view.card.headline !== before.card.headline;
    if (hasMovedOn || isLost) {
      const choice = view.card.drawn ? null : choices[view.card.marked ?? 0];
      (choice ?? byId("throw")).focus({ preventScroll: true });
    }
  }

  function onView(next) {
    const [before, focused] = [view, document.activeElement];
    view = next;
    if (view.board !== before?.board || view.language !== before.language) showEdition();
    if (!before) begin();
    const rows = view.card.choices.length || view.card.columns.length;
    document.body.classList.toggle("listing", rows > 3 && !view.card.drawn);
    document.body.classList.toggle("drawing", Boolean(view.card.drawn));
    byId("card").classList.toggle("awaits-throw", view.card.awaits_throw);
    byId("naming-hint").hidden = !view.game || view.history.length > 0;
    for (const part of [rail, board, card, history]) part.show(view);
    if (dialogs.current() === "enlarged") enlarged.show(view);
    if (dialogs.current() === "players") names.show(view);
    if (view.settled) {
      const description = Gooselight.describeBoard(view);
      for (const id of ["board", "large-board"]) byId(id).setAttribute("aria-label", description);
    } else {
      speech.stop();
    }
    keepFocus(focused, before);
    herald(view);
  }

  function onLights(next) {
    lights = next;
    (dialogs.current() === "enlarged" ? enlarged : board).light(lights);
  }

  function onSettings({ sound, still }) {
    sounding = sound;
    byId("sound").setAttribute("aria-pressed", sound);
    byId("still").checked = still;
    document.body.classList.toggle("still", still);
  }

  function onNotice(kind) {
    earlyNotice = kind;
    if (!view && !["crashed", "unavailable"].includes(kind)) return;
    const focused = document.activeElement;
    notices.post("table", kind);
    if (!notices.isStopped()) return keepFocus(focused, view);
    dialogs.close();
    speech.stop();
    document.body.classList.add("stopped");
    for (const control of document.querySelectorAll(".stage :is(button, select)")) {
      control.disabled = !byId("notice").contains(control);
    }
    if (focused !== document.body && document.hasFocus()) byId("notice-button").focus();
  }

  /** The controls come alive with the first view. */
  function begin() {
    for (const control of document.querySelectorAll(":disabled")) control.disabled = false;
    if (earlyNotice) onNotice(earlyNotice);
  }

  // Acting

  function openPlayers(seat) {
    names.begin(view);
    dialogs.open("players");
    names.focus(seat);
  }

  function onKey(key) {
    if (key === "standings") proclaim([Gooselight.describeBoard(view)]);
    else if (key !== "back") table.press(key);
    else if (view.card.drawn) return;
    else if (view.card.choices.length || view.card.columns.length) table.press("menu");
  }

  function readAloud(wanted) {
    preferences.set("readAloud", wanted);
    byId("read-aloud").setAttribute("aria-pressed", wanted);
    notices.post("voice", "");
    if (!wanted) speech.stop();
    else if (view.settled) speech.speak(Gooselight.account(view), view.language);
  }

  function listen() {
    const on = (id, act, event = "click") => byId(id).addEventListener(event, act);
    for (const button of document.querySelectorAll("[data-press]")) {
      const { press } = button.dataset;
      if (Number(press)) button.prepend(Gooselight.die(Number(press)));
      button.addEventListener("click", () => table.press(press));
    }
    // A click leaves the focus where it was, so that Space still throws.
    for (const part of document.querySelectorAll(".panel, button.tool")) {
      part.addEventListener("mousedown", (event) => {
        if (document.hasFocus()) event.preventDefault();
      });
    }
    on("card", ({ target }) => target.closest(".awaits-throw .card-foot") && table.press("throw"));
    on("notice-button", () => byId("notice").hidden && byId("throw").focus());
    on("sound", () => table.set({ sound: !sounding }));
    on("read-aloud", () => readAloud(!preferences.get("readAloud")));
    on("language", ({ target }) => table.speakIn(target.value), "change");
    on("still", ({ target }) => table.set({ still: target.checked }));
    for (const name of ["jester", "keys"]) {
      byId(name).checked = preferences.get(name);
      on(name, ({ target }) => preferences.set(name, target.checked));
    }
    on("open-settings", () => dialogs.open("settings"));
    on("open-rules", () => {
      byId("rules-text").replaceChildren(...Gooselight.rulesOf(view));
      dialogs.open("rules");
    });
    on("enlarge", () => {
      dialogs.open("enlarged");
      enlarged.begin(view);
      enlarged.light(lights);
    });
    on("enlarged", () => board.light(lights), "close");
    on("zoom-in", () => enlarged.zoom(1));
    on("zoom-out", () => enlarged.zoom(-1));
    const keysAreOn = () => view && preferences.get("keys") && !dialogs.current();
    Gooselight.listenToKeys(keysAreOn, onKey);
  }

  // Starting

  /** The first of the browser's languages that the table has, even if of another region. */
  function browsersLanguage() {
    const codes = data.languages.map(({ code }) => code);
    const stem = (code) => code.split("-")[0];
    return navigator.languages
      .flatMap((wish) => [
        codes.find((code) => code.toLowerCase() === wish.toLowerCase()),
        codes.find((code) => stem(code) === stem(wish)),
      ])
      .find(Boolean);
  }

  /** Only a change of the device's wish is passed on, so a player may overrule it. */
  function followSystem() {
    if (systemStill.matches === preferences.get("systemStill")) return;
    preferences.set("systemStill", systemStill.matches);
    table.set({ still: systemStill.matches });
  }

  function prepare() {
    for (const { code, name } of data.languages) {
      byId("language").append(Object.assign(new Option(name, code), { lang: code }));
    }
    byId("languages").hidden = data.languages.length < 2;
    byId("read-aloud").setAttribute("aria-pressed", preferences.get("readAloud"));
    showWords(browsersLanguage() ?? data.languages[0].code);
    byId("card").querySelector("h2").textContent = Gooselight.say("window.laying_out");
    listen();
  }

  async function start() {
    const onNotes = sound.play;
    try {
      table = await Gooselight.startTable({ onView, onLights, onNotes, onSettings, onNotice });
    } catch (error) {
      console.error(error);
      byId("card").hidden = true;
      return onNotice("unavailable");
    }
    if (!preferences.get("visited")) table.speakIn(Gooselight.language());
    preferences.set("visited", true);
    followSystem();
    systemStill.addEventListener("change", followSystem);
    paceJester();
  }

  prepare();
  start();
})();
