// The gallery screen: it shows what `gooselight screen` says of a real table, and takes no input.
// dev/stubs/screen.d.ts describes the events, and the parts that screen.*.js make.
"use strict";

(() => {
  const { data, settings, byId, say } = Gooselight;
  const RETRY_MS = 1000;
  const SILENCE_MS = 5000;
  /** @type {Record<string, string>} */
  const NOTICES = {
    waiting: "screen.waiting",
    "other files": "screen.other_files",
    "no report port": "screen.no_port",
  };
  /** @type {Shown} */
  const WAITING = {
    state: "waiting",
    beat: 0,
    mood: null,
    view: null,
    idle: false,
    invitations: [],
    joined: null,
    throws: [],
  };

  // Markers of this size would hide each other beside a picture, so they stand in the middle.
  for (const { stands } of data.boards) for (const square in stands) stands[square] = [0, 0];

  const board = Gooselight.createBoard(byId("board"));
  const card = Gooselight.createCard(byId("card"));
  const follower = Gooselight.createFollower(board);
  const showPlates = Gooselight.createPlates(byId("seats"), byId("pool"));
  const showLegend = Gooselight.createLegend();
  const invite = Gooselight.createScreenInvitation(byId("invitation"));
  const celebrate = Gooselight.createCelebration(byId("medal"), byId("confetti"));
  const announce = Gooselight.createCrier(byId("live"), settings.speak);
  const hasChanged = Gooselight.watchForChange();
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");

  /** @type {BoardView} */
  let last = { board: 0, language: data.languages[0].code, rules: settings.rules, game: null };
  /** @type {number | null} The square whose picture and story are up. */
  let told = null;
  let silence = 0;

  /** A view on the sheet and in the language last seen. @param {string} key @returns {ScreenView} */
  function noticeOf(key) {
    /** @type {ScreenCard} */
    const notice = {
      ...{ headline: say(key), sentences: [say(`${key}_why`)], aside: "", square: null, foot: "" },
      ...{ drawn: "", choices: [], marks: [], byline: "", speech: [], lengthy: false, columns: [] },
      ...{ marked: null, numbered: false, dice: [], tumbling: false, awaits_throw: false },
    };
    return { ...last, game: null, settled: true, ready: false, history: [], card: notice };
  }

  /** @param {Shown} shown */
  function show(shown) {
    if (!hasChanged({ ...shown, beat: 0 })) return;
    const { mood } = shown;
    let view = shown.view ?? noticeOf(NOTICES[shown.state]);
    if (mood === "service") view = { ...view, game: null, settled: true };
    last = view;
    Gooselight.speakIn(view.language);
    Gooselight.translate(document);
    document.body.dataset.mood = mood ?? "";
    // A story stays up while the next throw is shown, for those who read slowly.
    if (view.settled) told = view.card.square;

    showPlates(view, shown.joined);
    showLegend(view, told);
    invite(mood === "idle" ? shown.invitations : [], view.language);
    celebrate(mood === "win" ? (view.game?.winner ?? null) : null);
    byId("card").hidden = mood === "idle";
    // The legend has the story. A drawn card's aside is the reason for its answer.
    const isStoryTold = view.card.square !== null && !view.card.drawn;
    card.show(isStoryTold ? { ...view, card: { ...view.card, aside: "" } } : view);
    follower.follow(shown, view);
    announce(shown, view);
  }

  function listen() {
    const events = new EventSource("events");
    /**
     * @template {keyof ScreenEvents} Topic
     * @param {Topic} topic @param {(content: ScreenEvents[Topic]) => void} act
     */
    const on = (topic, act) => events.addEventListener(topic, (news) => act(JSON.parse(news.data)));
    on("version", (version) => {
      if (version === settings.version) return;
      events.close();
      location.reload();
    });
    on("shown", (shown) => {
      clearTimeout(silence);
      silence = setTimeout(() => show(WAITING), SILENCE_MS);
      show(shown);
    });
    on("lights", follower.light);
    events.addEventListener("error", () => {
      show(WAITING);
      if (events.readyState === EventSource.CLOSED) setTimeout(listen, RETRY_MS);
    });
  }

  /** A browser lets go of the lock whenever the page is hidden. */
  function keepAwake() {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  }

  document.addEventListener("visibilitychange", keepAwake);
  stillness.addEventListener("change", () => board.setStill(stillness.matches));
  board.setStill(stillness.matches);
  keepAwake();
  show(WAITING);
  listen();
})();
