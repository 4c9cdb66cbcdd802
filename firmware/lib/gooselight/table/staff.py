"""The staff's menu, which only the staff switch opens."""

from __future__ import annotations

from gooselight.show.font import spread, wrap
from gooselight.show.lights import dark
from gooselight.show.screen import BODY
from gooselight.storage.ledger import COUNT_NAMES, COUNTS
from gooselight.table.choose import BACK, choose, read
from gooselight.table.settings import settings, test_the_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gooselight.table.keeper import Keeper
    from gooselight.table.table import Table

_ITEMS = ("usage", "settings", "self_test", "clear_table", "clear_counts")


def staff_menu(table: Table, keeper: Keeper) -> Generator[None, None, None]:
    text = table.words.text
    while True:
        table.show(dark)
        no_or_yes = [(text("no"), ""), (text("yes"), "")]
        index = yield from choose(table, text("staff"), [(text(item), "") for item in _ITEMS])
        if index == BACK:
            return
        if index == 0:
            yield from _usage(table)
        elif index == 1:
            yield from settings(table)
        elif index == 2:
            yield from test_the_table(table)
        elif (yield from choose(table, text(_ITEMS[index]), no_or_yes, 0)) == 1:
            if index == 3:
                keeper.leave()
                return
            table.ledger.note(COUNTS, bytes(4 * len(COUNT_NAMES)))


def _usage(table: Table) -> Generator[None, None, None]:
    image, words, ledger = table.screen.font.image, table.words, table.ledger
    rows = []
    for number, name in enumerate(COUNT_NAMES):
        yield
        count = (ledger.counts[name] + 30) // 60 if name == "seconds" else ledger.counts[name]
        rows.append(spread(image(words.text("counts", number)), image(str(count))))
    rows.append(image(words.text("last_fault")))
    yield
    rows += wrap(image(ledger.last_fault or words.text("no_fault")))
    yield from read(table, words.text("usage"), [rows[:BODY], rows[BODY:]])
