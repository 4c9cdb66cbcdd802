// The marks as the hand has left them, which may be ahead of the file. Each change is sent in turn.

import { warn } from "./notice.js";
import { inTurn, post, show, version } from "./server.js";

/** @typedef {import("./scan-view.js").Centre} Centre */
/** @typedef {{verb: string, index?: number, centre?: Centre, step?: number, clicked?: number[], run?: string}} Edit */

/** @param {Centre} centre @returns {Centre} */
export const onPicture = ([x, y]) => [Math.min(1, Math.max(0, x)), Math.min(1, Math.max(0, y))];

export class Marks {
  /** @type {Centre[]} */
  centres = [];
  /** @type {number[]} The latest clicks, while the marks between them are as they were filled in */
  clicked = [];
  /** @type {Edit[]} */
  #unsent = [];
  #seen = "";

  get isAhead() {
    return this.#unsent.length > 0;
  }

  /** Takes the file's marks, unless some of its own are on their way there. @param {Centre[]} centres */
  adopt(centres) {
    if (this.isAhead) return;
    if (centres.length !== this.centres.length) this.clicked = [];
    [this.centres, this.#seen] = [centres, version()];
  }

  /** The studio bends the line that is drawn here meanwhile. @param {Centre} centre @param {number} step */
  add(centre, step) {
    const [x, y] = this.centres.at(-1) ?? centre;
    if (!this.clicked.length && this.centres.length) this.clicked = [this.centres.length - 1];
    this.#send({ verb: "add", centre, step, clicked: [...this.clicked] });
    for (let n = 1; n <= step; n++) {
      this.centres.push([x + ((centre[0] - x) * n) / step, y + ((centre[1] - y) * n) / step]);
    }
    this.clicked.push(this.centres.length - 1);
  }

  /** @param {number} index @param {Centre} centre */
  insert(index, centre) {
    this.centres.splice(index, 0, centre);
    this.clicked = [];
    this.#send({ verb: "insert", index, centre });
  }

  /** @param {number} index */
  delete(index) {
    this.centres.splice(index, 1);
    this.clicked = [];
    this.#send({ verb: "delete", index });
  }

  /** @param {number} index @param {Centre} place @param {string} [run] Moves of one run are undone as one */
  move(index, place, run = "") {
    const centre = (this.centres[index] = onPicture(place));
    const waiting = this.#unsent.at(-1);
    this.clicked = this.clicked.filter((each) => each >= index);
    if (run && waiting?.run === run) waiting.centre = centre;
    else this.#send({ verb: "move", index, centre, run });
  }

  /** The index at which a missed square lengthens the track least. @param {Centre} missed @param {number} shape */
  gapFor(missed, shape) {
    /** @param {Centre | undefined} a @param {Centre | undefined} b */
    const apart = (a, b) => (a && b ? Math.hypot((a[0] - b[0]) * shape, a[1] - b[1]) : 0);
    const costs = [...this.centres, undefined].map((after, index) => {
      const before = this.centres[index - 1];
      return apart(before, missed) + apart(missed, after) - apart(before, after);
    });
    return costs.indexOf(Math.min(...costs));
  }

  /** @param {Edit} edit */
  #send(edit) {
    this.#unsent.push(edit);
    inTurn(async () => {
      if (this.#unsent[0] !== edit) return;
      this.#unsent.shift();
      const { status, text } = await post("/board/mark", edit, this.#seen);
      if (status !== 200) {
        this.#unsent = []; // they counted on this one, and would land on the wrong squares
        warn(`${text} Your last marks are not saved.`);
      }
      if (!this.isAhead) await show();
    });
  }
}
