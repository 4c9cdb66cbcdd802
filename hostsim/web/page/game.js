// The game screen, #game: the board, the players, the card and the big button.
// It knows nothing of setup, dialogs or preferences. dev/stubs/page.d.ts describes what it offers.
"use strict";

Gooselight.createGame = (options) => {
  const SETTLE_MS = 300; // for which the second half of a double tap is ignored
  const CARD_MS = 600;
  const WIN_MS = 2500;
  const READING = { least: 1200, perLetter: 30, perLetterOfACard: 60, most: 20000 };
  const MOST_HURRIED = 200; // turns to a press, so that the page never hangs

  const { byId, prose, wholeCard } = Gooselight;
  const { play = () => {}, proclaim = () => {}, onLook } = options;
  const [host, button] = [byId("game"), byId("throw")];
  const board = Gooselight.createBoard(byId("board"), { follows: true, onLook });
  const card = Gooselight.createCard(byId("card"), { closeUp: true, onChoose: answer });
  const performer = Gooselight.createPerformer({ board, showCard, play });
  const guard = Gooselight.createGuard(() => {
    host.dataset.ready = "";
    if (table) dressButton();
  });

  /** @type {GameTable | null} */
  let table = null;
  /** @type {TableView} What is on show, which is behind the table while a turn is performed. */
  let view;
  let shown = wholeCard({});
  /** @type {Move[] | null} Those that follow the verdict on show. */
  let postponed = null;
  /** @type {object | null} Stands for the performance that is under way. */
  let underWay = null;
  /** @type {number | null} The seat whose turn that is, on whom the board then dwells. */
  let mover = null;
  let timer = 0;

  /** @returns {GameStep} */
  function step() {
    if (underWay) return "moving";
    if (postponed) return "verdict";
    if (view.phase === "none") return "over";
    return isJesterAlone(view) ? "hurry" : view.phase;
  }

  /** @param {TableView} now */
  const isJesters = ({ game }) => Boolean(game?.seats[game.next ?? -1]?.jester);

  /** @param {TableView} now */
  const isJesterAlone = (now) =>
    now.phase === "jester" && Boolean(now.game?.seats.every((seat) => seat.jester || seat.waits));

  /** @returns {string[]} */
  function account() {
    const { game } = view;
    const sentences = Gooselight.account({ card: shown, game });
    if (!game || !["throw", "jester"].includes(step())) return sentences;
    const next = Gooselight.say("display.foot_next", {
      who: Gooselight.badged(game.next, game.seats),
    });
    return [...sentences, Gooselight.stopped(Gooselight.spoken(next, game.seats))];
  }

  // Showing

  /** @param {TableView} of @param {object} what */
  function showCard(of, what) {
    shown = wholeCard(what);
    const kind = underWay ? "dice" : typeof of.game?.winner === "number" && shown.square ? "won" : "turn";
    host.dataset.card = shown.drawn ? "drawn" : kind;
    card.show({ ...of, card: shown });
  }

  function dressButton() {
    const now = step();
    const label = Gooselight.labelOf(view, now, Boolean(options.usesRealDice?.()));
    const waits = now === "asked" || (now === "over" && !("ready" in host.dataset));
    // While a finger is down, a new child would swallow its click.
    if (label !== button.dataset.text) button.replaceChildren(...prose(label, view.game?.seats));
    Object.assign(button.dataset, { step: now, text: label });
    button.setAttribute("aria-disabled", String(waits));
  }

  /** @param {number} ms */
  function holdOff(ms) {
    delete host.dataset.ready;
    guard.close(ms, ms > SETTLE_MS);
  }

  /** Brings a card to rest. @param {object} what */
  function present(what) {
    showCard(view, what);
    holdOff(step() === "over" ? WIN_MS : shown.drawn ? CARD_MS : SETTLE_MS);
    dressButton();
    proclaim(account());
    pace();
  }

  /** @type {GameScreen["open"]} */
  function open(opened, news) {
    if (underWay) performer.hurry();
    [table, underWay, postponed] = [opened, null, null];
    view = table.view();
    host.hidden = false;
    Gooselight.showSeats(byId("seats"), byId("pool"), view);
    board.show(view);
    const winner = view.game?.winner ?? null;
    if (winner !== null) board.celebrate(winner);
    else if (mover !== null) board.focusOn(view.game?.seats[mover].square ?? null);
    mover = null;
    if (byId("card").contains(document.activeElement)) focus();
    present(news && !view.card?.drawn ? news : Gooselight.cardOf(table, view));
  }

  function focus() {
    button.focus({ preventScroll: true });
  }

  // Playing

  /** @param {(() => Promise<void>)[]} acts */
  async function perform(...acts) {
    const mine = (underWay = {});
    clearTimeout(timer);
    holdOff(SETTLE_MS);
    dressButton();
    proclaim([]);
    performer.begin();
    for (const act of acts) {
      await act();
      if (underWay !== mine) return;
    }
    underWay = null;
    if (table) open(table);
  }

  /** @param {number[] | null} dice */
  function throwDice(dice) {
    if (!table || !["throw", "jester", "hurry"].includes(step())) return;
    const thrown = table.throw(dice);
    mover = thrown.seat;
    const walk = () => performer.walk(thrown.moves);
    if (!dice) return void perform(() => performer.roll(view, thrown), walk);
    perform(() => {
      showCard(view, { headline: Gooselight.badged(thrown.seat, view.game?.seats), dice });
      return walk();
    });
  }

  /** @param {number | null} number */
  function finishCard(number) {
    if (!table) return;
    const { seat, verdict, moves } = table.answer(number);
    if (byId("card").contains(document.activeElement)) focus();
    [mover, postponed] = [seat, moves];
    if (verdict) present(verdict);
    else goOn();
  }

  function goOn() {
    const moves = postponed ?? [];
    postponed = null;
    perform(() => {
      showCard(view, { headline: shown.headline, sentences: shown.sentences });
      return performer.walk(moves);
    });
  }

  /** @param {number} number */
  function answer(number) {
    if (table && step() === "asked" && shown.choices[number] && guard.admits()) finishCard(number);
  }

  /** @param {GameTable} at */
  function hurryJester(at) {
    let now = view;
    for (let turns = 0; turns < MOST_HURRIED; turns++) {
      if (isJesterAlone(now)) at.throw();
      else if (now.phase === "read" && isJesters(now)) at.answer();
      else break;
      now = at.view();
    }
    open(at);
  }

  /** The next thing, as the Jester does it. */
  function advance() {
    if (step() === "verdict") goOn();
    else if (view.card?.drawn) finishCard(null);
    else throwDice(null);
  }

  function press() {
    if (!table || !guard.admits()) return;
    const now = step();
    if (now === "moving") performer.hurry();
    else if (now === "over") options.onOver?.();
    else if (now === "hurry") hurryJester(table);
    else if (now === "throw" && options.usesRealDice?.()) options.onRealDice?.();
    else if (now !== "asked") advance();
  }

  function pace() {
    clearTimeout(timer);
    if (!table) return;
    dressButton();
    if (["moving", "over"].includes(step()) || document.hidden || options.isHeld?.()) return;
    if (!isJesters(view) && !options.playsItself?.()) return;
    const letters = Gooselight.account({ card: shown, game: view.game }).join(" ").length;
    const ms = READING.least + letters * READING[shown.drawn ? "perLetterOfACard" : "perLetter"];
    timer = setTimeout(advance, Math.min(ms, READING.most));
  }

  button.addEventListener("click", press);
  host.addEventListener(
    "click",
    (event) => {
      if (!underWay) return;
      event.stopPropagation();
      press();
    },
    { capture: true },
  );
  document.addEventListener("visibilitychange", pace);

  function close() {
    performer.hurry();
    board.reset();
    clearTimeout(timer);
    [table, underWay, mover] = [null, null, null];
  }

  const { setStill } = performer;
  return { open, close, press, throw: throwDice, answer, step, account, pace, focus, setStill };
};
