/**
 * The gallery screen: it shows what `gooselight screen` says of a real table, and takes no input.
 *
 * The server sends three events, each when it changes: `version`, of the files that it serves;
 * `lights`; and `shown`, which is a Shown.
 *
 * @typedef {object} Shown
 * @property {"mirroring" | "waiting" | "other files" | "no report port"} state
 * @property {object | null} view Null unless it is mirroring.
 * @property {boolean} idle An exhibit is playing by itself.
 */
"use strict";

(() => {
  const { data, settings, element, say, editionOf, spoken, stopped } = Gooselight;
  const RETRY_MS = 1000;
  const LEAST_FIT = 0.3;
  const NOTICES = {
    waiting: ["screen.waiting", "screen.waiting_why"],
    "other files": ["screen.other_files", "screen.other_files_why"],
    "no report port": ["screen.no_port", "screen.no_port_why"],
  };
  const WAITING = { state: "waiting", view: null, idle: false };

  const [seats, plate, picture, legend, title, story, live] =
    "seats plate picture legend title story live"
      .split(" ")
      .map((id) => document.getElementById(id));
  const board = Gooselight.createBoard(document.getElementById("board"));
  const card = Gooselight.createCard(document.getElementById("card"), { closeUp: true });
  const speech = settings.speak ? Gooselight.createSpeech() : null;
  let last = { board: 0, language: data.languages[0].code };

  /** @returns {(...value: unknown[]) => boolean} Whether it differs from the last call's. */
  function changes() {
    let known;
    return (...value) => known !== (known = JSON.stringify(value));
  }

  /** A view for the time when there is none, on the sheet and in the language last seen. */
  function noticeOf(state) {
    const [headline, why] = NOTICES[state].map((key) => say(key));
    const lists = { sentences: [why], columns: [], choices: [], dice: [] };
    const card = { headline, aside: "", foot: "", square: null, ...lists };
    return { ...last, settled: true, game: null, history: [], card };
  }

  function placeOf(game, seat, start) {
    const { out, square } = game.seats[seat];
    if (game.winner === seat) return say("window.winner");
    if (out) return say("display.out");
    return square === start ? say("window.start") : say("window.on_square", { n: square });
  }

  const countersOf = (n) =>
    n < 0 ? say("display.owes", { n: -n }) : say("window.counters", { n });

  function plaqueOf(name, place, counters) {
    const details = element("span", "details", element("span", "place", place));
    if (counters) details.append(" ", element("span", "counters", counters));
    return element("li", "plaque", element("bdi", "name", name), " ", details);
  }

  const seatsChanged = changes();
  function showSeats({ game, board, language }) {
    if (!seatsChanged(game, board, language)) return;
    const { start, counters } = data.boards[board];
    const plaques = (game?.seats ?? []).map((each, seat) => {
      const purse = counters && countersOf(each.counters);
      const plaque = plaqueOf(each.name, placeOf(game, seat, start), purse);
      plaque.prepend(Gooselight.roundel(seat));
      if (seat === (game.winner ?? game.next)) plaque.setAttribute("aria-current", "true");
      return plaque;
    });
    if (game && counters) plaques.push(plaqueOf(say("display.pool"), countersOf(game.pool)));
    seats.replaceChildren(...plaques);
    seats.hidden = !game;
    seats.style.setProperty("--plaques", plaques.length);
  }

  function fitLegend() {
    let fit = 1;
    do legend.style.setProperty("--fit", fit);
    while (legend.offsetHeight > plate.clientHeight && (fit *= 0.94) > LEAST_FIT);
  }

  /** The square's picture and story. With no story to tell, it has the game's title. */
  const plateChanged = changes();
  function showPlate(view, square) {
    if (!plateChanged(view.board, view.language, square)) return;
    const edition = editionOf(view);
    const drawn = data.boards[view.board].squares[square];
    picture.replaceChildren(...(drawn ? [Gooselight.closeUp(view, square)] : []));
    document.title = title.textContent = edition.title;
    story.textContent = edition.stories[square] ?? "";
    title.classList.toggle("unseen", Boolean(story.textContent));
    fitLegend();
  }

  function proclaim(sentences) {
    live.textContent = sentences.join(" ");
    speech?.speak(sentences, last.language);
  }

  const herald = Gooselight.createHerald(proclaim);
  const [gistChanged, moodChanged] = [changes(), changes()];

  /** An idle table invites once, a countdown is told once, and no voice tells of a fault. */
  function announce({ state, idle }, view) {
    const { card } = view;
    const counts = card.square === null && card.sentences.length > 0;
    const isNew = gistChanged({ ...card, sentences: card.sentences.join().replace(/\d+/g, "") });
    const moodIsNew = moodChanged(state, idle);
    if (state === "mirroring" && !idle) {
      if (isNew || !counts) herald(view);
      return;
    }
    herald({ ...view, settled: false });
    if (!moodIsNew) return;
    if (idle) proclaim([editionOf(view).title, spoken(card.foot)].map(stopped));
    else live.textContent = Gooselight.account(view).join(" ");
  }

  let square = null;
  /** @param {Shown} shown */
  function show(shown) {
    const view = shown.view ?? noticeOf(shown.state);
    last = { board: view.board, language: view.language };
    Gooselight.speakIn(view.language);
    Gooselight.translate(document);
    document.body.dataset.state = shown.idle ? "idle" : shown.state;
    // A story stays up while the next throw is shown, for those who read slowly.
    if (view.settled) square = shown.idle ? null : view.card.square;
    board.show(view);
    showSeats(view);
    showPlate(view, square);
    const isWhole = shown.idle || view.card.drawn;
    card.show(isWhole ? view : { ...view, card: { ...view.card, aside: "", square: null } });
    announce(shown, view);
  }

  function listen() {
    const events = new EventSource("events");
    const on = (topic, act) => events.addEventListener(topic, (news) => act(JSON.parse(news.data)));
    on("version", (version) => {
      if (version === settings.version) return;
      events.close();
      location.reload();
    });
    on("shown", show);
    on("lights", board.light);
    events.addEventListener("error", () => {
      show(WAITING);
      board.light({});
      if (events.readyState === EventSource.CLOSED) setTimeout(listen, RETRY_MS);
    });
  }

  /** A browser lets go of the lock whenever the page is hidden. */
  function keepAwake() {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  }

  new ResizeObserver(() => requestAnimationFrame(fitLegend)).observe(plate);
  document.fonts.addEventListener("loadingdone", fitLegend);
  document.addEventListener("visibilitychange", keepAwake);
  keepAwake();
  show(WAITING);
  listen();
})();
