/**
 * What `gooselight screen` sends its page from /events. gallery/_publisher.py makes it. Seats count from 0.
 * A page that is slow gets only the latest event of each kind.
 */
interface ScreenEvents {
  /** Of the files that are served. A page that was loaded with another loads itself again. */
  version: string;
  shown: Shown;
  /** By square, as sent to the strip. It has the demonstration's too, and is empty in "service". */
  lights: Record<string, [red: number, green: number, blue: number]>;
}

interface Shown {
  state: "mirroring" | "waiting" | "other files" | "no report port";
  /** It changes every second, in any state. After five seconds with no `shown`, the command has stopped. */
  beat: number;
  /**
   * Null unless it is mirroring, like `view`.
   * "joining": visitors are being counted in, or a game is being set up at home.
   * "win": from when the winner's light has come to rest. A game that nobody wins stays in "play".
   * "service": the staff's menu, the settings or the self-test. The card has only the game's title.
   */
  mood: "idle" | "joining" | "play" | "win" | "service" | null;
  view: ScreenView | null;
  /** Whether the mood is "idle". */
  idle: boolean;
  /** In "idle" and "joining", one for each of the table's languages. `view.language` is the one that THROW would bring. */
  invitations: Invitation[];
  /** In "joining" at an exhibit, how many have joined. The card has the advice and the countdown. */
  joined: number | null;
  /**
   * The last few, the oldest first, and each begins where the one before ended. It is emptied by an undo,
   * a new game, "service", a lost table and a throw that went by unseen: then just show `view.game`.
   */
  throws: ShownThrow[];
}

interface ScreenView extends BoardView {
  /** False while the table shows a throw. Until then, `game` is as it was before that throw. */
  settled: boolean;
  /** The table waits for a person. */
  ready: boolean;
  /** In "idle": the game's title with the goal as its `square`, and later the last square whose story the demonstration has told. */
  card: ScreenCard;
  /** Always empty. */
  history: string[];
}

/** Any page of the table's display. A menu's `choices` are [label, value]. */
interface ScreenCard extends TurnCard {
  columns: string[][];
  marked: number | null;
  numbered: boolean;
  /** As the display has them. While `tumbling`, they are not yet the throw's. */
  dice: number[];
  tumbling: boolean;
  foot: string;
  awaits_throw: boolean;
}

interface Invitation {
  language: string;
  /** The language's own name. */
  name: string;
  title: string;
  /** "Press THROW to play". */
  press: string;
  /** It names the language that MENU brings after this one. Empty with one language, or no MENU. */
  hint: string;
}

/** Walk the markers when the last one is "moving". Any that is "done" is over at the table, so end it at once. */
interface ShownThrow {
  /** It rises for as long as the command runs, and is never used again after an undo. */
  serial: number;
  /** A turn that draws a card comes in two parts: "dice" as far as the deck, and "card" once it is answered. */
  part: "dice" | "card";
  seat: number;
  dice: number[];
  /** Each seat's square. */
  before: number[];
  after: number[];
  moves: Move[];
  /**
   * "waiting": the dice tumble, or a card's verdict is being read. "done": the lights have arrived, or a
   * press has skipped them. A stage may be passed over.
   */
  stage: "waiting" | "moving" | "done";
  /** Milliseconds from "moving" to the first move. */
  delay: number;
}

/** The parts of the screen's page, which page/screen.*.js make. */
interface GooselightMembers {
  /** The result says whether its arguments differ from those of its last call. */
  watchForChange(): (...value: unknown[]) => boolean;
  /** The result lowers `--fit` on each box until nothing spills. So does a change of `host`'s size. */
  createFitter(host: HTMLElement, boxes?: () => HTMLElement[]): () => void;
  createFollower(board: Board): {
    follow(shown: Shown, view: BoardView): void;
    light(lights: ScreenEvents["lights"]): void;
  };
  createPlates(
    list: HTMLElement,
    pool: HTMLElement,
  ): (view: BoardView, joined: number | null) => void;
  /** With no story to tell, it has the game's title. */
  createLegend(): (view: BoardView, square: number | null) => void;
  createScreenInvitation(host: HTMLElement): (invitations: Invitation[], language: string) => void;
  createCelebration(medal: HTMLElement, confetti: HTMLElement): (winner: number | null) => void;
  createCrier(live: HTMLElement, speaks: boolean): (shown: Shown, view: ScreenView) => void;
}
