// The page as an exhibit: it invites, lets visitors join and play, and clears up after them.
"use strict";

(() => {
  const CELEBRATING_MS = 10000; // at the end of a demonstration

  const { data, byId, recovery } = Gooselight;
  const systemStill = matchMedia("(prefers-reduced-motion: reduce)");
  const isPlaying = () => document.body.dataset.screen === "game";

  /** @param {GameTable} table @param {{code: string, name: string}[]} languages All loaded */
  function run(table, languages) {
    const [settings, offers] = [table.settings(), table.offers()];
    const { rules } = offers.boards[0];
    const codes = languages.map(({ code }) => code);
    const firstLanguage = codes.includes(settings.language) ? settings.language : codes[0];
    /** @type {GameTable} The visitors' game, or the demonstration. */
    let onShow = table;
    let isVisited = false;
    let encore = 0;

    const sound = Gooselight.createSound();
    const looking = Gooselight.createLooking(byId("looking"));
    const invitation = Gooselight.createInvitation(byId("invitation"), codes);
    const dialogs = Gooselight.createDialogs(onDialog, { usesHistory: false });
    const voice = Gooselight.createVoice(byId("live"), {
      readsAloud: () => false,
      onBusy() {},
      onVoice() {},
    });
    const game = Gooselight.createGame({
      play: (tune) => sound.play(isPlaying() && settings.sound ? tune : []),
      proclaim,
      onLook: look,
      onOver: openTally,
      isHeld: () => Boolean(dialogs.current()),
      playsItself: () => !isPlaying(),
    });
    const idle = Gooselight.createIdleTimer(offers.idle, {
      onWarning: game.pace,
      onDeserted: reset,
    });
    const joining = Gooselight.createJoining({
      most: offers.players,
      languages,
      onCount: begin,
      onLanguage: changeLanguage,
    });

    /** @param {string} code */
    async function speakIn(code) {
      await table.speakIn(code);
      Gooselight.speakIn(code);
      Gooselight.translate(document);
      const view = { board: 0, language: code, rules, game: null };
      Gooselight.showTitle(view);
      joining.show(Gooselight.aimOf(table, view));
      byId("open-object").hidden = !Gooselight.hasObject(view);
    }

    /** @param {"inviting" | "game"} screen @param {GameTable} shown */
    function turnTo(screen, shown) {
      clearTimeout(encore);
      game.close();
      document.body.dataset.screen = screen;
      for (const id of ["board", "rail", "card"]) byId(id).inert = !isPlaying();
      game.setStill(settings.still || systemStill.matches);
      game.open((onShow = shown));
    }

    // With nobody there

    function demonstrate() {
      turnTo("inviting", Gooselight.demonstrationOn(table, rules));
    }

    /** @param {string[]} sentences None, as a turn begins */
    function proclaim(sentences) {
      recovery.feed();
      if (isPlaying()) return voice.proclaim(sentences);
      clearTimeout(encore);
      if (game.step() === "over") encore = setTimeout(demonstrate, CELEBRATING_MS);
      else if (!sentences.length && !isVisited) speakIn(invitation.language());
    }

    async function reset() {
      isVisited = false;
      idle.stop();
      dialogs.close();
      await speakIn(firstLanguage);
      invitation.start(firstLanguage);
      demonstrate();
      byId("live").replaceChildren();
      scrollTo(0, 0);
    }

    // With visitors

    async function welcome() {
      if (isVisited) return;
      isVisited = true;
      invitation.stop();
      idle.start();
      dialogs.open("joining");
      await changeLanguage(invitation.language());
    }

    /** @param {string} code */
    async function changeLanguage(code) {
      await speakIn(code);
      if (dialogs.current() === "languages") dialogs.close();
      if (isPlaying() || game.step() !== "moving") game.open(onShow);
    }

    /** @param {number} players @param {boolean} [again] With the counters that they have */
    function begin(players, again = false) {
      table.begin(0, rules, players, again);
      turnTo("game", table);
      dialogs.close();
      game.focus();
    }

    function startAfresh() {
      invitation.start(Gooselight.language());
      invitation.stop();
      dialogs.open("joining");
      demonstrate();
    }

    function onDialog() {
      voice.catchUp();
      game.pace();
      const hasDeclined = isVisited && !isPlaying() && !dialogs.current();
      if (hasDeclined) reset();
    }

    /** @param {LookedAt} what */
    function look(what) {
      looking.show(table.view(), what);
      dialogs.open("looking");
    }

    function openTally() {
      Gooselight.showTally(table.view());
      dialogs.open("tally");
    }

    /** @param {string} key */
    function onKey(key) {
      if (dialogs.current()) return false;
      if (!isPlaying()) welcome();
      else if (key === "press") game.press();
      else if (key === "standings") voice.proclaim(Gooselight.standings(table.view()));
      else game.answer(Number(key) - 1);
      return true;
    }

    /** @param {string} id @param {() => void} act */
    const on = (id, act) => byId(id).addEventListener("click", act);

    on("rail", openTally);
    on("open-object", () => look({ object: true }));
    on("open-languages", () => dialogs.open("languages"));
    on("open-rules", () => {
      byId("rules-text").replaceChildren(...Gooselight.rulesOf(table, table.view()));
      dialogs.open("rules");
    });
    on("new-game", () => {
      const { phase, history } = table.view();
      if (phase === "over" || !history.length) startAfresh();
      else dialogs.open("confirm");
    });
    on("end-game", startAfresh);
    on("start-afresh", startAfresh);
    on("play-again", () => {
      begin(table.view().game?.seats.filter(({ jester }) => !jester).length ?? 1, true);
    });
    // Before the game's own listeners, to which a touch would mean "skip ahead".
    document.addEventListener(
      "click",
      (event) => {
        if (isVisited) return;
        event.stopPropagation();
        welcome();
      },
      { capture: true },
    );
    Gooselight.listenToKeys(onKey);
    byId("open-languages").hidden = codes.length < 2;
    return reset();
  }

  /** Every language is loaded now, so that nothing later waits for one. */
  async function start() {
    /** @type {{code: string, name: string}[]} */
    const languages = data.languages;
    Gooselight.translate(document);
    await Promise.allSettled(languages.map(({ code }) => Gooselight.loadLanguage(code)));
    const table = await Gooselight.startTable({ keeps: false, onNotice: recovery.recover });
    const loaded = languages.filter(({ code }) => data.english[code]);
    await table.speakIn(loaded[0].code);
    await run(table, loaded);
  }

  start().catch((error) => {
    console.error(error);
    recovery.recover();
  });
})();
