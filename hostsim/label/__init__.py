"""A gallery label, the object's label, a teacher's sheet and a lesson, in a table's languages."""

from collections.abc import Iterator
from pathlib import Path

from hostsim.drawing.lettering import unprintable
from hostsim.drawing.pages import document, paper_size
from hostsim.drawing.plate import Plate
from hostsim.errors import warn
from hostsim.files.board.model import BoardFile
from hostsim.files.table import contents
from hostsim.files.table.model import TableFile
from hostsim.files.words.phrasebook import Phrasebook
from hostsim.label._gallery import draw_label
from hostsim.label._lesson import lesson_for
from hostsim.label._lesson_words import lesson_texts
from hostsim.label._object import draw_object_label
from hostsim.label._teacher import draw_notes
from hostsim.label._worksheet import draw_lesson
from hostsim.odds.finding import find_odds
from hostsim.output import save
from hostsim.progress import tracked
from hostsim.sheet.plan import Plan


def write_label(board: BoardFile, table: TableFile, paper: str, out: Path) -> None:
    """The labels come first, so that they can be printed apart from the notes."""
    size, found, rules = paper_size(paper), contents(table, board), table.rules_for(board)
    plans = [Plan.of(board, table, rules, language) for language in found.languages]
    played = find_odds(board, 2, rules, with_visits=True)
    printed = find_odds(board, 2, []) if rules else None
    lesson = lesson_for(board, rules, played, printed)
    worded = [(plan, lesson_texts(plan, lesson)) for plan in plans]

    def draw(plate: Plate) -> None:
        for plan in plans:
            draw_label(plate, plan, found, played, size)
        for plan in plans:
            draw_object_label(plate, plan.words, size)
        for plan in tracked(plans, "Drawing the teacher's sheets"):
            draw_notes(plate, plan, played, printed, table, size)
        for plan, texts in worded:
            if all(texts.values()):
                draw_lesson(plate, plan, lesson, texts, table.pace, size)

    save(out, document(plans[0].words.title, draw, found.languages[0]))
    warn(board.path, dict.fromkeys(doubt for plan in plans for doubt in _missing_type(plan.words)))
    for plan, texts in worded:
        lacking = [key for key, text in texts.items() if not text]
        if 0 < len(lacking) < len(texts):
            warn(board.path, [_unfinished(plan.words.language, lacking)])


def _unfinished(language: str, lacking: list[str]) -> str:
    more = f" and {len(lacking) - 1} more" if lacking[1:] else ""
    return (
        f"the worksheet is left out in {language}, which lacks lesson.{lacking[0]}{more}. "
        "Translate the rest of [lesson]."
    )


def _missing_type(words: Phrasebook) -> Iterator[str]:
    texts = {f"object.{key}": text for key, text in words.original}
    texts |= {f"transcription.{number}": text for number, text in words.transcription.items()}
    for number, entry in enumerate(words.board.squares, 1):
        texts[f"squares[{number}].about"] = words.about(entry.at[0])
    for number, detail in enumerate(words.details(words.board.sheet.track), 1):
        texts[f"details[{number}]"] = detail.name + detail.about
    for key, text in texts.items():
        if missing := unprintable(text.replace("\n", " ")):
            yield (
                f'{key}: the type on paper has no "{missing[0]}", and prints "?" in its place. '
                "Use Latin, Greek or Cyrillic letters."
            )
