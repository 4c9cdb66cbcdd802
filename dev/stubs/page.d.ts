/**
 * The one global through which a page's scripts reach each other. What an older script puts there
 * has no type. A member that is declared here is checked wherever it is set or used.
 */
interface GooselightMembers {
  [member: string]: any;
}

declare var Gooselight: GooselightMembers;

/** What a player has chosen. Null is not yet chosen, and the table file or the device decides. */
interface Preferences {
  sound: boolean | null;
  still: boolean | null;
  language: string | null;
  readAloud: boolean;
  realDice: boolean;
  /** It throws by itself. */
  jester: boolean;
  keys: boolean;
  /** Only the first released page set these two. Its save has the language and motion it chose. */
  visited: boolean;
  systemStill: boolean;
}

/** Keeps a press that was meant for one thing from working the next. */
interface Guard {
  /** With `untilQuiet`, each refused press prolongs it. `onOpen` is told when it is over. */
  close(ms: number, untilQuiet?: boolean): void;
  /** Ask once for each press. */
  admits(): boolean;
}

interface Performer {
  roll(view: TableView, thrown: Thrown): Promise<void>;
  walk(moves: Move[]): Promise<void>;
  /** Until the next `begin`, everything ends at once. */
  hurry(): void;
  begin(): void;
  setStill(still: boolean): void;
}

/** What the big button does now. The button has it as `data-step`. */
type GameStep = "throw" | "jester" | "hurry" | "asked" | "read" | "verdict" | "moving" | "over";

interface GameOptions {
  play?(tune: Move["tune"]): void;
  /** Given each card that has come to rest, for the ear. With no sentences, a turn has begun. */
  proclaim?(sentences: string[]): void;
  onLook?: BoardOptions["onLook"];
  /** The big button has been pressed after the game's end. */
  onOver?(): void;
  /** Whether a person's throw is entered, and not thrown. `onRealDice` then asks for it. */
  usesRealDice?(): boolean;
  onRealDice?(): void;
  /** Whether the Jester must wait. Call `pace` when that may have changed. */
  isHeld?(): boolean;
  /** Whether every seat plays by itself, as in a demonstration. */
  playsItself?(): boolean;
}

interface GameScreen {
  /** Shows a table's game as it now stands, and abandons any animation. */
  open(table: GameTable, news?: { headline: string; sentences: string[] }): void;
  close(): void;
  press(): void;
  throw(dice: number[]): void;
  answer(number: number): void;
  step(): GameStep;
  /** The card on show, for the ear. */
  account(): string[];
  pace(): void;
  focus(): void;
  setStill(still: boolean): void;
}

interface Dialogs {
  /** In place of any that is open. */
  open(id: string): void;
  close(): void;
  current(): string | undefined;
}

interface GooselightMembers {
  element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    classes?: string,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag];
  element(tag: string, classes?: string, ...children: (Node | string)[]): HTMLElement;
  byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind;
  preferences: {
    get<Name extends keyof Preferences>(name: Name): Preferences[Name];
    set<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void;
  };
  createGuard(onOpen?: () => void): Guard;
  createPerformer(stage: {
    board: Board;
    showCard(view: TableView, card: object): void;
    play(tune: Move["tune"]): void;
  }): Performer;
  createGame(options: GameOptions): GameScreen;
  createDialogs(onChange: () => void, options?: { usesHistory?: boolean }): Dialogs;
}
