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
from hostsim.files.words import NARROW_SPACE, shipped_words
from hostsim.files.words.phrasebook import NO_BREAK, Phrasebook
from hostsim.sheet.plan import Plan
from hostsim.sheet.wording import full_rules, named_squares
from hostsim.view.desktop.light import ink_on, seat_colour
from hostsim.web._close_ups import frames
from hostsim.web._looking import looking_shape, looking_words
from hostsim.web._sheets import rules_key

Json = dict[str, Any]

_SECTIONS = ("web", "look", "kiosk", "screen", "window", "panel")
_OF_THE_DISPLAY = (
    *("square", "pool", "out", "owes", "has"),
    *("sound", "reduced_motion", "menu", "on", "off"),
)


def page_data(found: Contents, layers: Mapping[tuple[int, str], Json]) -> Json:
    """`layers` has the addresses of each board's pictures, by its number and a language."""
    books = [Phrasebook(found.boards[0], code, found.word_files) for code in found.languages]
    colours = [seat_colour(seat) for seat in range(MOST_PLAYERS)]
    return {
        "version": VERSION,
        "buttons": [button for button in found.table.pins.buttons if button != "staff"],
        "seats": [{"colour": colour, "ink": ink_on(colour)} for colour in colours],
        "languages": [
            {"code": book.language, "name": book.display.text("language_name")} for book in books
        ],
        "words": {book.language: _words(book) for book in books},
        "boards": [
            _shape(board, found.table)
            | looking_shape(board, found.table)
            | {
                "editions": {
                    code: _edition(board, found.table, code) | {"layers": layers[number, code]}
                    for code in found.languages
                }
            }
            for number, board in enumerate(found.boards)
        ],
    }


def _words(book: Phrasebook) -> Json:
    beyond = shipped_words()["en"].wording() | book.translated
    words = {key: text for key, text in beyond.items() if key.partition(".")[0] in _SECTIONS}
    words |= {f"display.{key}": book.display.text(key) for key in _OF_THE_DISPLAY}
    return {
        key: _forms(text) if isinstance(text, dict) else _spaced(text)
        for key, text in words.items()
    }


def _forms(forms: Mapping[str, str]) -> dict[str, str]:
    """There is always an "other", for a browser that does not know the language's plurals."""
    spaced = {form: _spaced(text) for form, text in forms.items()}
    return spaced | {"other": spaced.get("other") or spaced.get("many") or [*spaced.values()][-1]}


def _spaced(text: str) -> str:
    return " ".join(text.replace(NARROW_SPACE, "~").split()).replace("~", NO_BREAK)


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
