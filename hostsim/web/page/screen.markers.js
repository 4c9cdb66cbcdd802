// Keeps the gallery screen's markers in step with the table: its throws, or its demonstration.
"use strict";

Gooselight.createFollower = (board) => {
  const DEMONSTRATORS = 2;
  const [STEP_MS, LEAP_MS] = [220, 600];
  const SAME_HUE = 0.97; // the cosine of the angle between two colours

  /** @type {number | null} The serial of the throw that is being walked. */
  let walking = null;
  /** @type {number[] | null} Each marker's square, while the table is idle. */
  let demonstration = null;
  /** @type {ScreenEvents["lights"]} */
  let lights = {};

  /** @param {BoardView} view @param {number[]} squares @returns {BoardView} */
  function standingOn(view, squares) {
    const game = view.game ?? { seats: [], next: null, winner: null, over: false, pool: 0 };
    const nobody = { name: "", typed: "", counters: 0, out: false, waits: 0, jester: false };
    const seats = squares.map((square, seat) => ({ ...(game.seats[seat] ?? nobody), square }));
    return { ...view, game: { ...game, seats } };
  }

  /** @param {ShownThrow} thrown */
  async function walk({ serial, delay, moves }) {
    walking = serial;
    let due = performance.now() + delay;
    await new Promise((resolve) => setTimeout(resolve, delay));
    for (const move of moves) {
      if (walking !== serial || move.kind === "win") return;
      // Timers run late, and the table does not wait.
      due += move.ms;
      await board.move({ ...move, ms: Math.max(0, due - performance.now()) });
    }
  }

  /** @param {number[]} light @param {number} seat @returns {number} 0 if it is not that seat's. */
  function strengthOf(light, seat) {
    /** @type {number[]} */
    const colour = Gooselight.data.seats[seat].colour;
    const along = colour.reduce((sum, level, n) => sum + level * light[n], 0) / Math.hypot(...colour);
    return along > SAME_HUE * Math.hypot(...light) ? along : 0;
  }

  /** The table reports no throws of its demonstration, so a marker goes to its brightest light. */
  function demonstrate() {
    demonstration?.forEach((from, seat, squares) => {
      /** @param {number} square */
      const strength = (square) => (lights[square] ? strengthOf(lights[square], seat) : 0);
      const lit = Object.keys(lights).map(Number);
      const to = lit.reduce((best, each) => (strength(each) > strength(best) ? each : best), from);
      if (to === from) return;
      squares[seat] = to;
      const [kind, ms] = Math.abs(to - from) === 1 ? ["walk", STEP_MS] : ["jump", LEAP_MS];
      board.move({ kind, seat, other: seat, from, to, counters: 0, ms, tune: [] });
    });
  }

  return {
    follow({ mood, joined, throws }, view) {
      const thrown = throws.at(-1);
      if (thrown?.stage === "moving" && thrown.serial === walking) return;
      if (walking !== null) board.finish();
      walking = null;
      const { start } = Gooselight.shapeOf(view);
      demonstration = mood === "idle" ? (demonstration ?? Array(DEMONSTRATORS).fill(start)) : null;
      const squares =
        demonstration ??
        (joined ? Array(joined).fill(start) : thrown?.[thrown.stage === "done" ? "after" : "before"]);
      board.show(squares ? standingOn(view, squares) : view);
      demonstrate();
      if (thrown?.stage === "moving") walk(thrown);
      if (mood === "win") board.celebrate(view.game?.winner ?? 0);
    },
    light(now) {
      lights = now;
      demonstrate();
    },
  };
};
