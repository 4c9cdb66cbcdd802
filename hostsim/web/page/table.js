// Gives the page the firmware, on MicroPython. onboard/session.py is the other half.
// Every command takes effect and is saved at once. The page shows it in its own time.
"use strict";

(() => {
  const HEAP_BYTES = 8 << 20;
  const STOPPING = ["elsewhere", "crashed"];
  const LONGEST_NAME = 14;

  /** @returns {(stop: number) => number} `?seed=N` in the address repeats the dice. */
  function chance() {
    const seed = new URLSearchParams(location.search).get("seed");
    if (seed === null) return (stop) => crypto.getRandomValues(new Uint32Array(1))[0] % stop;
    let state = Number(seed) | 0;
    return (stop) => {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      return Math.floor(((state >>> 0) / 2 ** 32) * stop);
    };
  }

  /** Moves whatever files have arrived into MicroPython's working folder. @param {any} python */
  function unpack(python) {
    for (const [path, file] of Object.entries(Gooselight.files)) {
      python.FS.mkdirTree("/" + path.slice(0, path.lastIndexOf("/")));
      const bytes = file.text ?? Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
      python.FS.writeFile("/" + path, bytes);
      delete Gooselight.files[path];
    }
  }

  /** @type {Promise<any> | undefined} */
  let booted;

  async function boot() {
    const python = await Gooselight.loadMicroPython({ heapsize: HEAP_BYTES, pystack: 16384 });
    unpack(python);
    python.registerJsModule("random", { randrange: chance() });
    python.runPython("from hostsim.web.onboard import saves, session");
    return python;
  }

  /** @param {string} name */
  function tidied(name) {
    const spaced = name.normalize("NFC").replace(/\s+/g, " ");
    const letters = [...spaced.replace(/[\p{Cc}\p{Co}\p{Cs}\p{Bidi_Control}]/gu, "").trim()];
    return letters.slice(0, LONGEST_NAME).join("");
  }

  /** @implements {GameTable} */
  class Table {
    #python;
    #session;
    #saves;
    #onNotice;
    #notice = "";

    /** @param {any} python @param {boolean} keeps @param {(kind: string) => void} onNotice */
    constructor(python, keeps, onNotice) {
      this.#python = python;
      this.#onNotice = onNotice;
      /** @param {string} kind */
      const notify = (kind) => this.#notify(kind);
      this.#saves = keeps ? new Gooselight.Saves(notify) : null;
      const save = this.#saves?.read(python.globals.get("saves").is_sound) ?? "";
      this.#session = python.globals.get("session").Session(save);
    }

    /** @returns {{sound: boolean, still: boolean, language: string}} To begin with. */
    settings() {
      return this.#ask("settings");
    }

    /** Call it before the first view. @param {string} code One of the table's languages */
    async speakIn(code) {
      await Gooselight.loadLanguage?.(code);
      unpack(this.#python);
      this.#ask("speak_in", code);
    }

    /** @returns {Offers} */
    offers() {
      return this.#ask("offers");
    }

    /** @returns {TableView} */
    view() {
      return this.#ask("view");
    }

    /** @param {number} board @param {string[]} rules @returns {boolean} To win */
    mustLandExactly(board, rules) {
      return this.#ask("must_land_exactly", board, rules);
    }

    /** @param {number} turn Its place in the history @returns {string[]} */
    explain(turn) {
      return this.#ask("explain", turn);
    }

    /** @param {string[]} names By seat. An empty one is the seat's colour. */
    rename(names) {
      this.#change("rename", names.map(tidied));
    }

    /**
     * @param {number} board @param {string[]} rules @param {number} players 1 plays the Jester
     * @param {boolean} again Everyone keeps their counters
     */
    begin(board, rules, players, again = false) {
      this.#change("begin", board, rules, players, again);
    }

    /**
     * For a person or the Jester.
     * @param {number[] | null} dice Real ones
     * @returns {{seat: number, dice: number[], moves: Move[]}}
     */
    throw(dice = null) {
      return this.#change("throw", dice);
    }

    /**
     * @param {number | null} number From 0; null for a card that is only read
     * @returns {{seat: number, verdict: TurnCard | null, moves: Move[]}} Show the verdict first.
     */
    answer(number = null) {
      return this.#change("answer", number);
    }

    /** @returns {string} What was taken back */
    undo() {
      return this.#change("undo");
    }

    shorten() {
      this.#change("shorten");
    }

    end() {
      this.#change("end");
    }

    /** @param {string} command @param {...unknown} values */
    #change(command, ...values) {
      this.#saves?.isCurrent();
      if (STOPPING.includes(this.#notice)) throw new Error("The table has stopped.");
      const result = this.#ask(command, ...values);
      this.#saves?.write(this.#ask("save"));
      return result;
    }

    /** @param {string} command @param {...unknown} values */
    #ask(command, ...values) {
      try {
        return JSON.parse(this.#session.call(command, JSON.stringify(values)));
      } catch (error) {
        this.#notify("crashed");
        throw error;
      }
    }

    /** @param {string} kind */
    #notify(kind) {
      if (kind === this.#notice || STOPPING.includes(this.#notice)) return;
      this.#notice = kind;
      this.#onNotice(kind);
    }
  }

  /**
   * @param {object} [options]
   * @param {boolean} [options.keeps] Whether the game is saved in the browser
   * @param {(kind: string) => void} [options.onNotice] One of saves.js's, or "crashed"
   */
  Gooselight.startTable = async ({ keeps = true, onNotice = () => {} } = {}) =>
    new Table(await (booted ??= boot()), keeps, onNotice);
  Gooselight.LONGEST_NAME = LONGEST_NAME;
})();
