"""Puts a text that is being typed among the table's others, and says what is wrong with it."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from gooselight.show.card_texts import EXPLAIN, FIRST_ANSWER, PARTS, TEXT
from hostsim.authoring.editing.exhibit import Exhibit
from hostsim.authoring.editing.form_wording import beside_it
from hostsim.authoring.editing.keys import Keys
from hostsim.authoring.translating.boxes import Box, Listed
from hostsim.authoring.translating.lenient import file_of, word_files, worded_board
from hostsim.drive.compiler import texts_of
from hostsim.drive.fitting import misfits
from hostsim.drive.font import DriveFont, plain
from hostsim.files.board.cards import deck_key
from hostsim.files.board.model import BoardFile
from hostsim.files.table import Contents
from hostsim.files.words import (
    AREAS,
    BEYOND_THE_DISPLAY,
    NARROW_SPACE,
    Phrase,
    Texts,
    shipped_words,
    tied,
    word_mistakes,
)
from hostsim.files.words.doubts import word_doubts
from hostsim.files.words.keys import display_keys
from hostsim.files.words.plurals import cases, form_of, forms_in

Notes = list[tuple[str, bool]]  # each message, and whether it is of a mistake

_STANDARD = (*AREAS, *BEYOND_THE_DISPLAY)


class Draft(NamedTuple):
    """`keys` are a word file's, after the board's name if it is a board's text."""

    language: str
    keys: Keys
    text: str


class Slot(NamedTuple):
    """Where a text is kept for the display."""

    run: str
    places: list[int]
    area: str


def draft_of(listed: Listed, box: Box, text: str) -> Draft:
    keys = listed.address.keys[2:] if listed.is_own else listed.address.keys
    text = " ".join(text.split())
    text = tied(text) if listed.is_own else text.replace("~", NARROW_SPACE)
    return Draft(listed.language, keys if box.part is None else (*keys, box.part), text)


def texts_for(exhibit: Exhibit, board: BoardFile, language: str) -> Texts:
    files = list(word_files(exhibit).values())
    return texts_of(Contents(exhibit.table, [board], [language], files), board, language)


def slot_of(board: BoardFile, draft: Draft) -> Slot | None:
    """None if the display never shows it."""
    match draft.keys:
        case ["title"]:
            return Slot("titles", [0], "titles")
        case ["squares", at, "name" | "story" as part] if int(at) in board.by_square:
            places = [2 * each + (part == "story") for each in board.by_square[int(at)].at]
            return Slot("squares", places, "stories" if part == "story" else "names")
        case ["house_rules", str(name)] if name in board.offered:
            return Slot("house_rules", [list(board.offered).index(name)], "labels")
        case ["decks", deck]:
            drawing = [(at, e) for at, e in board.by_square.items() if deck_key(e.draw) == deck]
            places = [2 * at for at, entry in drawing if not entry.name]
            return Slot("squares", places, "names") if places else None
        case ["cards", number, *rest] if 0 < int(number) <= len(board.cards):
            first = 2 * board.last + 2 + PARTS * board.dealt.index(int(number) - 1)
            match rest:
                case ["text" | "explain" as key]:
                    return Slot("squares", [first + (TEXT if key == "text" else EXPLAIN)], "cards")
                case ["answers", int(n)] if 0 <= n < len(board.cards[int(number) - 1].answers):
                    return Slot("squares", [first + FIRST_ANSWER + n], "answers")
        case [str(area), str(name), *rest] if area in AREAS and name in display_keys():
            forms = [form_of(draft.language, count) for count in cases(draft.language)]
            parts = forms if display_keys()[name].counted else range(99)
            return Slot(name, [n for n, part in enumerate(parts) if [part] == rest] or [0], area)
    return None


def wording_faults(draft: Draft) -> tuple[list[str], list[str]]:
    """The mistakes and the doubts in a standard text, such as a lost {slot}."""
    section, name, *rest = *map(str, draft.keys), ""
    known = shipped_words()["en"].entries([section]) if section in _STANDARD else ()
    english = next((value for _, key, value in known if key == name), None)
    if english is None or not draft.text:
        return [], []
    value: object = draft.text
    if isinstance(english, list):
        value = [draft.text, *english[1:]]
    elif rest[0]:
        value = dict.fromkeys(forms_in(draft.language), "") | {rest[0]: draft.text}
    file = file_of(draft.language, section, name, value)
    mistakes = list(word_mistakes(file))
    doubts = [] if mistakes else list(word_doubts(file, {}))
    return [*map(_of_this, mistakes)], [*map(_of_this, doubts)]


def fitting_faults(texts: Texts, slot: Slot, text: str) -> list[str]:
    """As `check` would find them. A standard text must have no mistake in its wording."""
    others = (phrase.text for key, run in texts.runs.items() if key != "squares" for phrase in run)
    font = DriveFont(map(plain, (text, *others)))
    sound = copy(texts)  # a text is measured with others in its slots, which may be faulty too
    sound.runs = {
        key: [replace(each, text=drawable(plain(each.text), font)) for each in run]
        if key != "squares" and not all(each.text.isascii() for each in run)
        else run
        for key, run in texts.runs.items()
    }
    found = misfits(sound, font, [Phrase(text, slot.area, "")]) if text else ()
    return [beside_it(each.removeprefix(": ")) for each in found]


def drawable(text: str, font: DriveFont) -> str:
    """With a question mark for each character that has no glyph."""
    return "".join(c if c <= "~" or c in font.extras else "?" for c in text)


def notes_on(exhibit: Exhibit, entries: list[Listed]) -> Iterator[list[Notes]]:
    """Those of each entry's boxes. The check stops at the first faulty file, and may miss them."""
    board, texts = worded_board(exhibit), None
    for listed in entries:
        notes = []
        for box in listed.boxes:
            draft = draft_of(listed, box, box.text)
            mistakes, doubts = wording_faults(draft)
            if box.text != box.shipped and not mistakes and (slot := slot_of(board, draft)):
                texts = texts or texts_for(exhibit, board, listed.language)
                mistakes = fitting_faults(texts, slot, draft.text)
            notes.append([(each, each in mistakes) for each in (*mistakes, *doubts)])
        yield notes


def _of_this(message: str) -> str:
    said = message.partition(": ")[2]
    return (
        f"This {said}"
        if said.startswith(("has ", "holds ", "leaves "))
        else said[0].upper() + said[1:]
    )
