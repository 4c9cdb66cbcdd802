/** What page/words.js and page/speech.js give the page. */

type Slots = Record<string, string | number>;

/** A stretch of a text that is all in one language. */
interface Passage {
  text: string;
  language: string;
}

/** The part of `Gooselight.data` that words.js reads. Each record is by a language's code. */
interface Wording {
  languages: { code: string; name: string }[];
  /** The address of each language's script. The gallery's data has every language already. */
  scripts?: Record<string, string>;
  words: Record<string, Record<string, string | Record<string, string>>>;
  /** What is not translated. A language is here once it is loaded. */
  english: Record<string, { keys: string[]; phrases: string[] } | undefined>;
}

interface GooselightMembers {
  /**
   * It must resolve before `speakIn` or `editionOf` is given that language. If it rejects, it can
   * be called again. `say` works in the table's first language even before that is loaded.
   */
  loadLanguage(code: string): Promise<void>;
  /** Chooses the language, and sets <html lang>. */
  speakIn(code: string): void;
  /** The table's first, until one is chosen. */
  language(): string;
  /**
   * Such as "web.rules", "display.undo" or "display.colours.0". The slot `n` also chooses the
   * plural form. Empty if there is no such text, or if this translation leaves it out.
   */
  say(key: string, slots?: Slots): string;
  /** Makes that the element's text, and marks whatever of it is in English. */
  write(element: Element, key: string, slots?: Slots): void;
  /** Writes each `data-say="key"`, and gives each `data-label="key"` its accessible name. */
  translate(root: ParentNode): void;
  /**
   * Pass every text of a view or an edition through this: `element.append(...marked(text))`.
   * An untranslated name, story, long text or card within it becomes a <span lang="en">.
   */
  marked(text: string): (Node | string)[];
  /** The same division as plain text, for speech. */
  passages(text: string, language?: string): Passage[];
  /** The board's title, layers, names and rules. */
  editionOf(view: { board: number; language: string }): any;

  /**
   * `onBusy(true)` is always followed by `onBusy(false)`, even if the voice fails or never reports
   * its end. `onVoice(false)` means that the language has no voice that works, and `onVoice(true)`
   * that one has begun to speak.
   */
  createSpeech(listeners?: { onBusy?(busy: boolean): void; onVoice?(found: boolean): void }): {
    /** Cuts short what was being said. What is not translated gets an English voice. */
    speak(sentences: string[], language: string): void;
    stop(): void;
  };
  /**
   * Give the result every view of a mirrored table. It calls `proclaim` once for each card that has
   * come to rest, and again for the same words if they come of a new turn. When only the foot
   * changes, as it does for a first real die, it gives only that. A new name is no news.
   */
  createHerald(proclaim: (sentences: string[], view: any) => void): (view: any) => void;
}
