"""Each board's sheet as a picture for the page, and the patches that house rules lay on it."""

import io
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops

from hostsim.files.board.model import BoardFile
from hostsim.files.images import picture_size
from hostsim.files.table import Contents
from hostsim.files.table.model import TableFile
from hostsim.progress import tracked
from hostsim.sheet import render_sheet

_BLOCK = 16  # pixels. WebP packs a picture in such blocks, and a clear one costs almost nothing
_UNSEEN = 8  # of 255 levels: a difference that needs no patch
_PATCH_EFFORT = 4  # more takes many times as long on a picture with clear parts


class Grade(NamedTuple):
    pixels: int  # along the longer side
    quality: int = 80  # of WebP's 100
    effort: int = 4  # of WebP's 6
    patched: bool = False  # whether the sheet follows the house rules that the players choose


def rules_key(rules: Sequence[str]) -> str:
    """The name by which the page's scripts know a set of house rules."""
    return "+".join(sorted(rules))


def sheet_paths(found: Contents) -> dict[tuple[int, str], str]:
    """By board and language. A traced print is the same in every language, and is stored once."""
    return {
        (number, code): f"sheets/{number}.webp" if board.scan else f"sheets/{number}-{code}.webp"
        for (number, board), code in product(enumerate(found.boards), found.languages)
    }


def patch_paths(found: Contents, number: int, language: str) -> dict[tuple[str, ...], str]:
    """For each set of house rules but the table's own. No rule changes a traced print."""
    board = found.boards[number]
    own = rules_key(found.table.rules_for(board))
    return {
        rules: f"sheets/{number}-{language}-rules{index}.webp"
        for index, rules in enumerate(board.rule_sets())
        if not board.scan and rules_key(rules) != own
    }


def sheet_files(found: Contents, grade: Grade) -> dict[str, bytes]:
    editions = {path: edition for edition, path in sheet_paths(found).items()}
    table, files = found.table, {}
    for path, (number, language) in tracked(editions.items(), "Drawing the sheets"):
        board = found.boards[number]
        sheet = _picture(board, table, table.rules_for(board), language, grade)
        files[path] = _packed(sheet, grade.quality, grade.effort)
        patches = patch_paths(found, number, language) if grade.patched else {}
        for rules, patch_path in patches.items():
            if patch := _patch(sheet, _picture(board, table, rules, language, grade)):
                files[patch_path] = _packed(patch, grade.quality, _PATCH_EFFORT)
    return files


def _picture(
    board: BoardFile, table: TableFile, rules: Sequence[str], language: str, grade: Grade
) -> Image.Image:
    pixels = min(grade.pixels, max(picture_size(board.scan))) if board.scan else grade.pixels
    return render_sheet(board, table, rules, pixels / max(table.layout(board).size), language)


def _patch(sheet: Image.Image, wanted: Image.Image) -> Image.Image | None:
    """As large as the sheet, and clear wherever that is already as wanted."""
    difference = ImageChops.difference(sheet, wanted).convert("L")
    changed = difference.point(lambda level: 255 * (level > _UNSEEN))
    if not changed.getbbox():
        return None
    blocks = changed.reduce(_BLOCK).point(lambda level: 255 * (level > 0))
    mask = blocks.resize((blocks.width * _BLOCK, blocks.height * _BLOCK), Image.Resampling.NEAREST)
    patch = wanted.copy()
    patch.putalpha(mask.crop((0, 0, *sheet.size)))
    return patch


def _packed(image: Image.Image, quality: int, effort: int) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=quality, method=effort)
    return file.getvalue()
