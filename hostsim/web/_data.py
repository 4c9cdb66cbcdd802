"""All that the page knows of a table before it plays: its shapes, its colours and its words."""

from collections.abc import Mapping
from typing import Any

from gooselight import VERSION
from gooselight.drive import MOST_PLAYERS
from hostsim.drawing.paragraphs import Paragraph
from hostsim.files.board.model import BoardFile
from hostsim.files.layout import Point
from hostsim.files.table import Contents
from hostsim.files.table.model import TableFile
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import full_rules, named_squares
from hostsim.view.desktop.light import ink_on, seat_colour
from hostsim.web._close_ups import frames
from hostsim.web._english import english_in
from hostsim.web._looking import looking_shape, looking_words
from hostsim.web._sheets import rules_key
from hostsim.web._words import page_words

Json = dict[str, Any]


def page_data(found: Contents) -> Json:
    """What is the same in every language. The scripts of `language_data` fill its gaps."""
    books = [Phrasebook(found.boards[0], code, found.word_files) for code in found.languages]
    colours = [seat_colour(seat) for seat in range(MOST_PLAYERS)]
    return {
        "version": VERSION,
        "buttons": [button for button in found.table.pins.buttons if button != "staff"],
        "seats": [{"colour": colour, "ink": ink_on(colour)} for colour in colours],
        "languages": [
            {"code": book.language, "name": book.display.text("language_name")} for book in books
        ],
        # With these the page can say that a language has failed to load.
        "words": {books[0].language: page_words(books[0])},
        "english": {},
        "boards": [
            _shape(board, found.table) | looking_shape(board, found.table) | {"editions": {}}
            for board in found.boards
        ],
    }


def language_data(found: Contents, code: str, layers: Mapping[tuple[int, str], Json]) -> Json:
    """`layers` has the addresses of each board's pictures, by its number and a language."""
    english = english_in(found, code)
    return {
        "words": page_words(Phrasebook(found.boards[0], code, found.word_files)),
        "english": {"keys": english.keys, "phrases": english.phrases},
        "editions": [
            _edition(board, found.table, code) | {"layers": layers[number, code]}
            for number, board in enumerate(found.boards)
        ],
    }


def _shape(board: BoardFile, table: TableFile) -> Json:
    layout = table.layout(board)
    framed = frames(layout)
    return {
        "size": _rounded(layout.size),
        "pitch": round(layout.pitch, 2),
        "start": board.start,
        "last": board.last,
        "counters": board.has_counters,
        "squares": {
            square: {
                "centre": _rounded(area.centre),
                "outline": list(map(_rounded, area.outline)),
                "frame": [round(each, 2) for each in framed[square]],
            }
            for square, area in layout.by_square.items()
        },
    }


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)


def _edition(board: BoardFile, table: TableFile, language: str) -> Json:
    """Most paragraphs are the same under every choice of house rules, and are stored once."""
    plans = {
        rules_key(rules): Plan.of(board, table, rules, language) for rules in board.rule_sets()
    }
    paragraphs: dict[tuple[int, str, str], int] = {}

    def place(paragraph: Paragraph) -> int:
        said = paragraph.number, paragraph.lead, paragraph.body
        return paragraphs.setdefault(said, len(paragraphs))

    rules = {key: list(map(place, full_rules(plan))) for key, plan in plans.items()}
    plan, squares = plans[""], range(board.start, board.last + 1)
    return looking_words(plans) | {
        "title": plan.words.title,
        "credit": plan.words.credit,
        "names": {square: name for square in squares if (name := plan.name(square))},
        "stories": {square: story for square in squares if (story := plan.words.story(square))},
        "named": [
            {"square": squares[0], "lead": told.lead, "story": told.body}
            for squares, told in named_squares(plan)
        ],
        "paragraphs": [
            {"number": number, "lead": lead, "body": body} for number, lead, body in paragraphs
        ],
        "rules": rules,
    }
