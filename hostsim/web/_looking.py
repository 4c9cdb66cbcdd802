"""What the page shows of a square, a detail or the object when it is looked at."""

from collections.abc import Mapping
from typing import Any

from hostsim.files.board.model import BoardFile
from hostsim.files.table.model import TableFile
from hostsim.sheet.plan import Plan


def looking_shape(board: BoardFile, table: TableFile) -> dict[str, Any]:
    return {}


def looking_words(plans: Mapping[str, Plan]) -> dict[str, Any]:
    """`plans` are of one board in one language, by `rules_key`."""
    return {}
