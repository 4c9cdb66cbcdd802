"""The staff's menu, which only the staff switch opens."""

from __future__ import annotations

from gooselight import VERSION
from gooselight.modes.choose import pick, read
from gooselight.modes.settings import settings, test_the_table
from gooselight.show.lights import dark
from gooselight.show.page import BODY, Page
from gooselight.storage.ledger import COUNT_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from gooselight.table.keeper import Keeper
    from gooselight.table.table import Table


def staff_menu(table: Table, keeper: Keeper) -> Iterator[None]:
    done = False

    def clear_table(table: Table) -> Iterator[None]:
        nonlocal done
        if (yield from _confirm(table, "clear_table")):
            keeper.leave()
            done = True

    entries = (
        ("usage", _show_usage),
        ("settings", settings),
        ("self_test", test_the_table),
        ("clear_table", clear_table),
        ("clear_counts", _clear_counts),
    )
    while not done:
        table.show(dark)
        action = yield from pick(table, table.words.text("staff"), entries)
        if action is None:
            return
        yield from action(table)


def _confirm(table: Table, key: str) -> Generator[None, None, bool]:
    answers = (("no", False), ("yes", True))
    return bool((yield from pick(table, table.words.text(key), answers, 0)))


def _clear_counts(table: Table) -> Iterator[None]:
    if (yield from _confirm(table, "clear_counts")):
        table.ledger.clear_counts()


def _show_usage(table: Table) -> Iterator[None]:
    text, ledger = table.words.text, table.ledger
    rows = []
    for number, name in enumerate(COUNT_NAMES):
        count = ledger.counts[name]
        if name == "seconds":
            count = (count + 30) // 60
        rows.append((text("counts", number), str(count)))
    rows.append(("Gooselight", VERSION))
    yield
    fault = text("last_fault"), ledger.last_fault or text("no_fault")
    pages = Page(columns=rows[:BODY]), Page(sentences=fault, columns=rows[BODY:])
    yield from read(table, text("usage"), pages)
