"""The sheet as a PDF at true scale, followed by its rules and its cards, or alone as a PNG."""

import io
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL.PngImagePlugin import PngInfo

from hostsim.drawing.lettering import unprintable
from hostsim.drawing.pages import (
    AUTHOR,
    PAPERS,
    Paper,
    document,
    is_whole,
    paper_size,
    picture_facts,
    reading_size,
)
from hostsim.drawing.plate import Plate
from hostsim.errors import warn
from hostsim.files.board.model import BoardFile
from hostsim.files.table import word_files_of
from hostsim.files.table.model import TableFile
from hostsim.files.words import shipped_words
from hostsim.files.words.scripts import foreign_script
from hostsim.output import save
from hostsim.sheet.cards import card_texts, draw_answers, draw_cards
from hostsim.sheet.drawing import draw_sheet
from hostsim.sheet.pages import draw_tiles, draw_whole
from hostsim.sheet.plan import Plan
from hostsim.sheet.raster import rasterise
from hostsim.sheet.rules_page import draw_rules
from hostsim.sheet.tiling import tile
from hostsim.sheet.wording import full_rules

_INCH = 25.4  # mm
_DPI = 200
_MOST_PIXELS = 6000  # along a side, so that the largest table fits in memory


class CardPages(NamedTuple):
    """The numbers of the PDF's pages that hold one language's cards, and their answers."""

    language: str
    cards: range
    answers: range


def write_pdf(
    board: BoardFile, table: TableFile, rules: Sequence[str], paper: str, out: Path
) -> list[CardPages]:
    """Write the sheet, on one page or tiled, and then the rules and cards in each language."""
    size = None if is_whole(paper) else paper_size(paper)
    plans = [Plan.of(board, table, rules, language) for language in _languages(table)]
    plan = replace(plans[0], seams=tile(plans[0].layout, size).seams) if size else plans[0]
    words = plan.words
    _warn_of_lacking_letters(plans)
    _warn_of_english_cards(plans, table)
    in_hand, card_pages = reading_size(size or PAPERS["a3"]), []

    def draw(plate: Plate) -> None:
        plate.setSubject(words.credit or words.title)
        _bookmark(plate, words.title)
        draw_part = partial(draw_sheet, plate, plan)
        if size:
            draw_tiles(plate, plan.layout, size, words.title, draw_part)
        else:
            draw_whole(plate, plan.layout, words.title, draw_part)
        for each in plans:
            _bookmark(plate, each.words.say("rules.title"))
            draw_rules(plate, each, in_hand)
        for each in _with_own_cards(plans):
            card_pages.append(_draw_decks(plate, each, in_hand))

    save(out, document(plan.heading, draw, words.language))
    return card_pages


def _with_own_cards(plans: Sequence[Plan]) -> list[Plan]:
    """A language in which no card is translated would only repeat another's pack."""
    packs: dict[tuple[str, ...], Plan] = {}
    for plan in plans:
        packs.setdefault(tuple(card_texts(plan)), plan)
    return [plan for texts, plan in packs.items() if texts]


def _draw_decks(plate: Plate, plan: Plan, paper: Paper) -> CardPages:
    first = plate.getPageNumber()
    _bookmark(plate, plan.words.say("rules.cards"))
    draw_cards(plate, plan, paper)
    answers = plate.getPageNumber()
    if any(card.is_question for card in plan.board.cards):
        _bookmark(plate, plan.words.say("sheet.answers"))
        draw_answers(plate, plan, paper)
    end = plate.getPageNumber()
    return CardPages(plan.words.language, range(first, answers), range(answers, end))


def _warn_of_english_cards(plans: Sequence[Plan], table: TableFile) -> None:
    """A translation from before there were cards counts as whole, so nothing else tells of this."""
    doubts = [
        f"words: the rules for cards are not translated into {plan.words.language}, and are "
        "printed in English. `gooselight words` lists the texts to add."
        for plan in plans
        if plan.decks and "rules.draw" not in plan.words.translated
        if "rules.play" in plan.words.translated
    ]
    warn(table.path, doubts)


def _languages(table: TableFile) -> list[str]:
    """Unlike a build, printing asks nothing more of the table, whose game may be another."""
    own = [file.language for file in word_files_of(table)]
    spoken = [*shipped_words(), *own]
    wanted = table.spoken(own)
    remedy = "so it is not printed. Name its word file in `words`."
    lacking = [language for language in wanted if language not in spoken]
    warn(table.path, [f"language: there are no words in {each}, {remedy}" for each in lacking])
    return [language for language in wanted if language in spoken] or ["en"]


def _warn_of_lacking_letters(plans: Sequence[Plan]) -> None:
    texts = []
    for plan in plans:
        words = plan.words
        texts += [words.title, words.heading, words.credit, words.note, plan.name(plan.board.last)]
        texts += [f"{rule.lead} {rule.body}" for rule in full_rules(plan)]
        texts += card_texts(plan)
    if lacking := "".join(unprintable(" ".join(texts))):
        remedy = foreign_script(lacking) or "Use other characters."
        doubt = f"the sheet's type lacks {lacking[:20]!r}, and prints question marks. {remedy}"
        warn(plans[0].board.path, [doubt])


def _bookmark(plate: Plate, title: str) -> None:
    """List the page that comes next in the PDF's outline."""
    key = f"page{plate.getPageNumber()}"
    plate.bookmarkPage(key)
    plate.addOutlineEntry(title, key)


def write_png(board: BoardFile, table: TableFile, rules: Sequence[str], out: Path) -> None:
    plan = Plan.of(board, table, rules)
    _warn_of_lacking_letters([plan])
    dpi = min(_DPI, _MOST_PIXELS * _INCH / max(plan.layout.size))
    png, notes = io.BytesIO(), PngInfo()
    notes.add_text("Software", AUTHOR)
    rasterise(plan, dpi / _INCH).save(png, "PNG", dpi=(dpi, dpi), pnginfo=notes)
    save(out, png.getvalue())


def is_own_png(path: Path) -> bool:
    return picture_facts(path).get("Software") == AUTHOR
