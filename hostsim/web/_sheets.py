"""Each board's sheet as a picture for the page, and the patches that are laid over it.

A patch is as large as its sheet, and clear except where another language or a house rule makes a
difference. So it costs a small part of a whole picture.
"""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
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
from hostsim.sheet.wording import sign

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
    sheets, paths = Sheets({}, {}), sheet_paths(found)
    pictures = (each for board in found.boards for each in _pictures(board, found, grade))
    # They come in the order of the paths.
    for (number, code), path in tracked(paths.items(), "Drawing the sheets"):
        board, by_rules = found.boards[number], next(pictures)
        layers = sheets.layers[number, code] = {}
        if not by_rules:
            if path not in sheets.files:
                sheets.files[path] = _packed(_whole(board, found.table, code, grade), grade)
            layers |= {rules_key(rules): [path] for rules in board.rule_sets()}
            continue
        (own, picture), *others = by_rules.items()
        if code == found.languages[0]:
            first, layers[rules_key(own)] = picture, [path]
        else:
            layers[rules_key(own)] = [paths[number, found.languages[0]], path]
        sheets.files[path] = _packed(picture if picture is first else _patch(first, picture), grade)
        for rules, picture in others:
            name, beneath = path.replace(".webp", f"-{len(layers)}.webp"), rules[1:] or own
            layers[rules_key(rules)] = [*layers[rules_key(beneath)], name]
            sheets.files[name] = _packed(_patch(by_rules[beneath], picture), grade)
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


def _pictures(
    board: BoardFile, found: Contents, grade: Grade
) -> Iterator[dict[Rules, Image.Image]]:
    """For each language, the sheet under each set of rules, the table's own first. There are none
    for a sheet that has no patches."""
    if board.scan or not grade.patched:
        yield from ({} for _ in found.languages)
        return
    sets = list(dict.fromkeys([tuple(found.table.rules_for(board)), *board.rule_sets()]))
    pages = []
    for code in found.languages:
        plans = [Plan.of(board, found.table, rules, code) for rules in sets]
        pages += [plans[0], *(_abridged(plans) if sets[1:] else ())]
    each = len(pages) // len(found.languages)
    with variants(pages, grade.pixels / max(pages[0].layout.size)) as render:
        for start in range(0, len(pages), each):
            whole, *parts = map(render, range(start, start + each))
            changed = [Image.composite(part, whole, _changes(parts[0], part)) for part in parts[1:]]
            yield dict(zip(sets, [whole, *changed], strict=True))


def _abridged(plans: Sequence[Plan]) -> list[Plan]:
    """Without the squares that are alike in them all, which take most of the time to draw."""
    first = plans[0]
    squares = frozenset(
        at
        for at, plan in product(first.layout.by_square, plans)
        if (sign(plan, at), plan.entries.get(at)) != (sign(first, at), first.entries.get(at))
    )
    return [replace(plan, only_squares=squares) for plan in plans]


def _changes(one: Image.Image, other: Image.Image, unseen: int = 0) -> Image.Image:
    difference = ImageChops.difference(one, other).convert("L")
    return difference.point(lambda level: 255 * (level > unseen))


def _patch(sheet: Image.Image, wanted: Image.Image) -> Image.Image:
    blocks = _changes(sheet, wanted, _UNSEEN).reduce(_BLOCK).point(lambda level: 255 * (level > 0))
    mask = blocks.resize((blocks.width * _BLOCK, blocks.height * _BLOCK), Image.Resampling.NEAREST)
    patch = wanted.copy()
    patch.putalpha(mask.crop((0, 0, *sheet.size)))
    return patch


def _packed(image: Image.Image, grade: Grade) -> bytes:
    file = io.BytesIO()
    effort = _PATCH_EFFORT if image.has_transparency_data else grade.effort
    image.save(file, "WEBP", quality=grade.quality, method=effort)
    return file.getvalue()
