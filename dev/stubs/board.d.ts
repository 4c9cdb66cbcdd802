/** What page/board.js and page/look.js give a page, and the data that they draw from. */

/** Millimetres from the sheet's top left corner. */
type SheetPoint = [x: number, y: number];

/** A part of the sheet: its middle, its size when upright, and its clockwise turn in degrees. */
type SheetPart = [x: number, y: number, width: number, height: number, turn: number];

interface SheetSquare {
  centre: SheetPoint;
  outline: SheetPoint[];
  frame: [x: number, y: number, side: number, turn: number];
}

interface SheetShape {
  size: SheetPoint;
  pitch: number;
  start: number;
  last: number;
  counters: boolean;
  squares: Record<number, SheetSquare>;
  /** Where a lone marker stands: to the right of the square's centre and below it, when upright. */
  stands: Record<number, [right: number, down: number]>;
}

/** A square's rule, as a place in `Looks.texts`, and the numbers that the print has for it. */
type RuleOfSquare = [text: number, ...printed: number[]];

/** `look` in a board's edition. web/_looking.py makes it. Paragraphs are parted by an empty line. */
interface Looks {
  texts: string[];
  /** Of any square that `rules` leaves out. */
  plain: string;
  /** By set of house rules, and then by square. "" is as printed, and the rest are its changes. */
  rules: Record<string, Record<number, RuleOfSquare>>;
  /** By square: a place in `texts`. */
  about: Record<number, number>;
  transcription: Record<number, string>;
  /** `area` is the left, top, right and bottom, as fractions of the sheet. */
  details: { name: string; about: string; area: number[] | null }[];
  /** Only the keys of `[object]` that are given, and the sheet's `note`. */
  object: Record<string, string>;
}

/** A detail is named by its place in `Looks.details`. */
type LookedAt = { square?: number; detail?: number; object?: boolean };

interface BoardOptions {
  follows?: boolean;
  onLook?: (what: LookedAt) => void;
}

interface Board {
  show(view: BoardView): void;
  move(move: Move, pace?: number): Promise<void>;
  finish(): void;
  celebrate(seat: number): void;
  /** Outlines a square. With null, the board attends to the player whose turn it is. */
  focusOn(square: number | null): void;
  setStill(still: boolean): void;
  /** Forgets how a visitor has moved the sheet. */
  reset(): void;
}

interface Camera {
  /** Pixels to a millimetre: now, and when the whole sheet is seen. */
  scale(): number;
  least(): number;
  lay(size: SheetPoint, most: number): void;
  /** Goes by way of each point to the last. A scale of 0 shows the whole sheet. */
  travel(path: SheetPoint[], scale: number, ms: number): void;
  zoom(factor: number, ms: number): void;
  pan(across: number, down: number): void;
  pointAt(event: MouseEvent): SheetPoint;
  finish(): void;
}

interface Markers {
  lay(view: BoardView): void;
  /** Whether that moved any. */
  stand(game: Standings | null): boolean;
  /** With 0 ms, nothing travels. */
  act(move: Move, ms: number): void;
  crown(seat: number, still: boolean): void;
  finish(): void;
}

interface Spots {
  lay(view: BoardView): void;
  /** Tells a screen reader who stands where. */
  label(view: BoardView): void;
  outline(square: number | null): void;
}

interface GooselightMembers {
  shapeOf(view: BoardView): SheetShape;
  looksOf(view: BoardView): Looks;
  rulesKey(view: BoardView): string;
  layPrint(print: HTMLElement, view: BoardView): void;
  partOfDetail(view: BoardView, detail: number): SheetPart | null;
  cutOut(view: BoardView, part: SheetPart): HTMLElement;
  closeUp(view: BoardView, square: number): HTMLElement;
  titleOfSquare(view: BoardView, square: number): string;
  seatsOn(view: BoardView, square: number): string[];
  describeBoard(view: BoardView): string;
  pathOf(move: Move): number[];
  createCamera(
    frame: HTMLElement,
    sheet: HTMLElement,
    on: { resize(): void; handle(): void },
  ): Camera;
  createMarkers(layer: HTMLElement): Markers;
  createSpots(
    sheet: HTMLElement,
    onLook: BoardOptions["onLook"],
    onReach: (point: SheetPoint) => void,
  ): Spots;
  createBoard(host: HTMLElement, options?: BoardOptions): Board;
  createViewer(): { element: HTMLElement; show(view: BoardView): void };
  createLooking(dialog: HTMLDialogElement): { show(view: BoardView, what: LookedAt): void };
  hasObject(view: BoardView): boolean;
}
