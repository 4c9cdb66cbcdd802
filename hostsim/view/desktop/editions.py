"""Gives the views of a table its words and rules, as data that can also go into a web page."""

from functools import partial
from typing import Any

from gooselight.drive import MOST_PLAYERS
from gooselight.show.words import FIRST_BADGE
from hostsim.drive.compiler import Drive, stored_runs, texts_of
from hostsim.drive.font import plain
from hostsim.files.ladders import told_rules
from hostsim.files.prose import paragraphs_of
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.view.edition import Editions


def editions_of(drive: Drive) -> Editions:
    return Editions(partial(edition_data, drive))


def edition_data(drive: Drive, board: int, language: int) -> dict[str, Any]:
    found, font = drive.contents, drive.fonts[language] if drive.fonts else drive.font
    texts = texts_of(found, found.boards[board], found.languages[language])
    runs = stored_runs(texts, spelled=str)
    characters = sorted({each for run in runs.values() for text in run for each in text})
    coded = [*map(font.encode, font.extras), *(chr(FIRST_BADGE + n) for n in range(MOST_PLAYERS))]
    words = Phrasebook(found.boards[board], texts.language, found.word_files)
    return {
        "language": texts.language,
        "runs": runs,
        "letters": {each: font.decode(each) for each in coded},
        "lookalikes": {each: plain(each) for each in characters if plain(each) != each},
        "rules": told_rules(found.boards[board], found.table),
        "quotations": _quotations(words),
        "is_exhibit": found.table.mode == "exhibit",
        "has_dice_buttons": "1" in found.table.pins.buttons,
        "decks": _decks(words),
    }


def _decks(words: Phrasebook) -> list[tuple[int, str]]:
    """As on the display, a deck goes by its square's name, which a word file can translate."""
    drawing = [(at, entry) for entry in words.board.squares if entry.draw for at in entry.at]
    return [
        (at, words.name(at) or entry.draw[:1].upper() + entry.draw[1:]) for at, entry in drawing
    ]


def _quotations(words: Phrasebook) -> list[tuple[int, str]]:
    """A translation with no words to introduce a quotation gives it bare."""
    quotations = []
    for number, prose in words.transcription.items():
        text = " ".join(paragraphs_of(prose))
        quotations.append((number, words.say_or("", "window.print_says", text=text) or f"“{text}”"))
    return quotations
