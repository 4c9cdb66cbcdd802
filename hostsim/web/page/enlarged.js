/** The board, large enough to read on a phone, in a window that scrolls. */
"use strict";

/**
 * @param {HTMLElement} frame The window, whose only child takes the board.
 * @returns {{begin(view: object): void, show(view: object): void, light(lights: object): void,
 *   zoom(steps: number): void}}
 */
Gooselight.createEnlarged = (frame) => {
  const READABLE_SQUARE = 96; // pixels
  const LARGEST_SQUARE = 300;
  const STEP = 1.5;
  const host = frame.firstElementChild;
  const { show, light } = Gooselight.createBoard(host);
  let board;

  const widthFor = (square) => (square * board.size[0]) / board.pitch;

  /** @param {number} wanted A width. @param {number[]} middle In parts of the sheet. */
  function lay(wanted, [x, y]) {
    const aspect = board.size[0] / board.size[1];
    const whole = Math.min(frame.offsetWidth, frame.offsetHeight * aspect) - 1;
    const width = Math.max(whole, Math.min(wanted, widthFor(LARGEST_SQUARE)));
    host.style.width = `${width}px`;
    host.style.height = `${width / aspect}px`;
    frame.scrollTo(
      x * frame.scrollWidth - frame.clientWidth / 2,
      y * frame.scrollHeight - frame.clientHeight / 2,
    );
  }

  /** Opens on the square that the turn is about. */
  function begin(view) {
    board = Gooselight.data.boards[view.board];
    const { centre } = board.squares[view.card.square] ?? board.squares[board.start] ?? {};
    show(view);
    lay(widthFor(READABLE_SQUARE), centre?.map((mm, axis) => mm / board.size[axis]) ?? [0, 0]);
  }

  function zoom(steps) {
    lay(host.offsetWidth * STEP ** steps, [
      (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth,
      (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight,
    ]);
  }

  // A finger scrolls by itself, and a mouse may drag.
  frame.addEventListener(
    "pointermove",
    ({ pointerType, buttons, target, movementX, movementY }) => {
      const drags = pointerType === "mouse" && buttons === 1 && target !== frame;
      if (drags) frame.scrollBy(-movementX, -movementY);
    },
  );
  return { begin, show, light, zoom };
};
