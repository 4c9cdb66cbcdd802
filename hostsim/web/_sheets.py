"""Each board's sheet as a picture for the page, and the patches that are laid over it.

A patch is as large as its sheet, and clear except where another language or a house rule makes a
difference. So it costs a small part of a whole picture.
"""

import io
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops

from hostsim.files.board.model import BoardFile
from hostsim.files.images import picture_size
from hostsim.files.table import Contents
from hostsim.files.table.model import TableFile
from hostsim.progress import tracked
from hostsim.sheet import render_sheet
from hostsim.sheet.plan import Plan
from hostsim.sheet.raster import variants

_BLOCK = 16  # pixels. A patch is whole blocks, since a ragged edge packs badly
_UNSEEN = 8  # of 255 levels: a difference that needs no patch
_PATCH_EFFORT = 4  # more takes many times as long on a picture with clear parts

Rules = tuple[str, ...]


class Grade(NamedTuple):
    pixels: int  # along the longer side
    quality: int = 80  # of WebP's 100
    effort: int = 4  # of WebP's 6
    patched: bool = False  # whether the sheet follows the house rules that the players choose


_THUMBNAIL = Grade(320, quality=60)


class Sheets(NamedTuple):
    files: dict[str, bytes]
    # By board and language, and then by `rules_key`: the sheet's path, and then its patches'.
    layers: dict[tuple[int, str], dict[str, list[str]]]


def rules_key(rules: Sequence[str]) -> str:
    """The name by which the page's scripts know a set of house rules."""
    return "+".join(sorted(rules))


def sheet_paths(found: Contents) -> dict[tuple[int, str], str]:
    """By board and language. A traced print is the same in every language, and is stored once."""
    return {
        (number, code): f"sheets/{number}.webp" if board.scan else f"sheets/{number}-{code}.webp"
        for (number, board), code in product(enumerate(found.boards), found.languages)
    }


def draw_sheets(found: Contents, grade: Grade) -> Sheets:
    sheets, table = Sheets({}, {}), found.table
    first: tuple[Image.Image, str] | None = None  # of this board, in the first language
    for (number, code), path in tracked(sheet_paths(found).items(), "Drawing the sheets"):
        board = found.boards[number]
        layers = sheets.layers[number, code] = {}
        if board.scan or not grade.patched:
            if path not in sheets.files:
                sheets.files[path] = _packed(_whole(board, table, code, grade), grade)
            layers |= {rules_key(rules): [path] for rules in board.rule_sets()}
            continue
        for rules, picture, under, beneath in _variants(board, table, code, grade):
            if under:
                name = path.replace(".webp", f"-{len(layers)}.webp")
                layers[rules_key(rules)] = [*layers[rules_key(beneath)], name]
                sheets.files[name] = _packed(_patch(under, picture), grade)
            elif first and code != found.languages[0]:
                layers[rules_key(rules)] = [first[1], path]
                sheets.files[path] = _packed(_patch(first[0], picture), grade)
            else:
                first, layers[rules_key(rules)] = (picture, path), [path]
                sheets.files[path] = _packed(picture, grade)
    return sheets


def thumbnails(found: Contents, sheets: Sheets) -> dict[str, bytes]:
    """By path, in the boards' order. A choice of games must not cost a visitor every sheet."""
    small = {}
    for number, board in enumerate(found.boards):
        layers = sheets.layers[number, found.languages[0]][rules_key(found.table.rules_for(board))]
        with Image.open(io.BytesIO(sheets.files[layers[0]])) as picture:
            picture.thumbnail((_THUMBNAIL.pixels, _THUMBNAIL.pixels))
            small[f"sheets/{number}-small.webp"] = _packed(picture, _THUMBNAIL)
    return small


def _whole(board: BoardFile, table: TableFile, language: str, grade: Grade) -> Image.Image:
    pixels = min(grade.pixels, max(picture_size(board.scan))) if board.scan else grade.pixels
    pixels_per_mm = pixels / max(table.layout(board).size)
    return render_sheet(board, table, table.rules_for(board), pixels_per_mm, language)


def _variants(
    board: BoardFile, table: TableFile, language: str, grade: Grade
) -> Iterator[tuple[Rules, Image.Image, Image.Image | None, Rules]]:
    """Each set of rules with its picture, and the picture and rules of an earlier one to patch.

    The table's own rules come first, and have nothing under them.
    """
    own = tuple(table.rules_for(board))
    sets = list(dict.fromkeys([own, *board.rule_sets()]))
    plans = [Plan.of(board, table, rules, language) for rules in sets]
    with variants(plans, grade.pixels / max(plans[0].layout.size)) as render:
        picture = lru_cache(maxsize=3)(render)
        yield own, picture(0), None, ()
        for index, rules in enumerate(sets[1:], 1):
            beneath = rules[1:] or own
            yield rules, picture(index), picture(sets.index(beneath)), beneath


def _patch(sheet: Image.Image, wanted: Image.Image) -> Image.Image:
    difference = ImageChops.difference(sheet, wanted).convert("L")
    changed = difference.point(lambda level: 255 * (level > _UNSEEN))
    blocks = changed.reduce(_BLOCK).point(lambda level: 255 * (level > 0))
    mask = blocks.resize((blocks.width * _BLOCK, blocks.height * _BLOCK), Image.Resampling.NEAREST)
    patch = wanted.copy()
    patch.putalpha(mask.crop((0, 0, *sheet.size)))
    return patch


def _packed(image: Image.Image, grade: Grade) -> bytes:
    file = io.BytesIO()
    effort = _PATCH_EFFORT if image.has_transparency_data else grade.effort
    image.save(file, "WEBP", quality=grade.quality, method=effort)
    return file.getvalue()
