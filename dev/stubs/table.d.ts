/** What page/table.js gives the page. web/onboard/session.py makes it. Seats count from 0. */

/** hostsim/view/card.py describes these. In a text, U+E000 + seat stands for that seat's roundel. */
interface TurnCard {
  headline: string;
  sentences: string[];
  aside: string;
  square: number | null;
  /** The rest are only of a card that was drawn. */
  drawn: "" | "asked" | "read" | "right" | "wrong";
  choices: [text: string, verdict: string][];
  marks: string[];
  byline: string;
  speech: string[];
  lengthy: boolean;
}

interface Seat {
  name: string;
  typed: string;
  square: number;
  counters: number;
  out: boolean;
  /** The turns still to miss; -1 if held until another comes; -2 if out. */
  waits: number;
  jester: boolean;
}

interface Standings {
  seats: Seat[];
  next: number | null;
  winner: number | null;
  over: boolean;
  pool: number;
}

/** All that a board needs to be drawn. The gallery screen's view has these too. */
interface BoardView {
  board: number;
  language: string;
  rules: string[];
  game: Standings | null;
}

interface TableView extends BoardView {
  /** "asked": a person must answer the card. "read": it is fortune, or the Jester's. */
  phase: "none" | "throw" | "jester" | "asked" | "read" | "over";
  /** Of each die of the next throw. */
  sides: number[];
  /** The faces of the last throw. */
  dice: number[];
  /** The card that waits, or else the last turn; null before the first. */
  card: TurnCard | null;
  /** A paragraph for each turn, the oldest first. */
  history: string[];
  canUndo: boolean;
  /** How many throws can be taken back, if that limit is why no more can be; or else 0. */
  undoLimit: number;
  canShorten: boolean;
  /** Why the saved game could not be resumed, until another begins. */
  notice: string;
}

/** One step of a turn. `kind` is that of gooselight/rules/events.py: "walk", "jump", "meet", "pay", "win"... */
interface Move {
  kind: string;
  seat: number;
  other: number;
  from: number;
  to: number;
  counters: number;
  ms: number;
  tune: [hertz: number, ms: number][];
}

interface Offers {
  /** If the table file fixes how many play; for a kiosk, the most. */
  players: number | null;
  /** Seconds until a kiosk warns. */
  idle: number;
  /** For all twelve seats: as typed, and what each is called without a name. */
  names: string[];
  unnamed: string[];
  boards: {
    /** Those in force unless the players choose. */
    rules: string[];
    /** "printed" is no house rule. `minutes` is for 1 to 12 players, and 0 if unknown. */
    lengths: { name: string; label: string; minutes: number[] }[];
    houseRules: { name: string; label: string }[];
  }[];
}

interface Thrown {
  seat: number;
  dice: number[];
  moves: Move[];
}

/** What `Gooselight.startTable` gives. table.js describes each command. */
interface GameTable {
  settings(): { sound: boolean; still: boolean; language: string };
  speakIn(code: string): Promise<void>;
  offers(): Offers;
  view(): TableView;
  mustLandExactly(board: number, rules: string[]): boolean;
  explain(turn: number): string[];
  rename(names: string[]): void;
  begin(board: number, rules: string[], players: number, again?: boolean): void;
  throw(dice?: number[] | null): Thrown;
  answer(number?: number | null): { seat: number; verdict: TurnCard | null; moves: Move[] };
  undo(): string;
  shorten(): void;
  end(): void;
}
